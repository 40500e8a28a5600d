"""the cost on your tariff"""

from homewatt.units import columns, kwh, pounds


def show(home, args):
    bill = home.plan.bill(home.imports, home.exports)
    rows = [(line.label, kwh(line.kwh), pounds(line.pence)) for line in bill.lines]
    if bill.standing:
        rows.append(("Standing charge", "", pounds(bill.standing)))
    if bill.credit:
        rows.append(("Export credit", "", pounds(-bill.credit)))
    rows.append(("Total", "", pounds(bill.total)))

    yield home.contract.get("name", "Your tariff")
    yield from columns(rows)
