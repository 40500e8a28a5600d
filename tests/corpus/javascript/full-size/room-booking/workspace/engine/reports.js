/** Rooms sold, average daily rate and revenue per available room over a period. */
export function occupancyReport(types, ledger, period) {
  const capacity = types.reduce((sum, type) => sum + type.units, 0);
  return period.nights.map((date) => {
    const staying = ledger.live.filter((booking) => booking.stay.covers(date));
    const revenue = staying.reduce((sum, { quote, stay }) => sum + (quote.total - quote.tax) / stay.length, 0);
    return {
      date,
      sold: staying.length,
      occupancy: staying.length / capacity,
      averageRate: staying.length ? Math.round(revenue / staying.length) : 0,
      revenuePerRoom: Math.round(revenue / capacity),
    };
  });
}
