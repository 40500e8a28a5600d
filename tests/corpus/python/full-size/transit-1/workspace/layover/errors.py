class TimetableError(ValueError):
    """Base class for everything this package raises."""


class UnknownStop(TimetableError):
    def __init__(self, code):
        super().__init__(f"no stop {code}")
        self.code = code


class UnknownTrip(TimetableError):
    def __init__(self, trip_id):
        super().__init__(f"no trip {trip_id}")
        self.trip_id = trip_id
