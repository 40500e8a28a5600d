def hour(at, temp=18, rh=60, wind=8, rain=0, day=1):
    return f"2025-06-{day:02}T{at:02}:00,{temp},{rh},{wind},{rain}"


def day(number, low, high, rain=0, humid=0):
    return [
        hour(at, low + (high - low) * (12 - abs(at - 12)) / 12, 95 if at < humid else 70, 8, rain if at == 6 else 0, number)
        for at in range(24)
    ]


def days(count, low, high, **more):
    return [row for number in range(1, count + 1) for row in day(number, low, high, **more)]
