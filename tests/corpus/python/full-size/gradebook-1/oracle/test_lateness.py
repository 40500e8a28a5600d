def handed_in(classroom, at, extension=None, **policy):
    course = {
        "categories": {"labs": {"weight": 100}},
        "assignments": [{"id": "lab1", "category": "labs", "points": 50, "due": "2025-02-06T17:00"}],
        "submissions": [{"student": "s1", "assignment": "lab1", "score": 40, "at": at}],
        "late": {"grace_minutes": 15, "percent_per_day": 10, "cap": 50, **policy},
        "extensions": [extension] if extension else [],
    }
    return classroom(course, "late", "lab1").row("s1")


def test_lateness_on_time_keeps_the_score(classroom):
    assert handed_in(classroom, "2025-02-06T09:00") == ["0d", "40", "40"]


def test_lateness_grace_period(classroom):
    assert handed_in(classroom, "2025-02-06T17:15") == ["0d", "40", "40"]


def test_lateness_part_of_a_day_counts(classroom):
    assert handed_in(classroom, "2025-02-06T17:16") == ["1d", "40", "35"]


def test_lateness_grows_daily(classroom):
    assert handed_in(classroom, "2025-02-09T12:00") == ["3d", "40", "25"]


def test_lateness_is_capped(classroom):
    assert handed_in(classroom, "2025-02-20T12:00")[2] == "15"


def test_lateness_never_goes_negative(classroom):
    assert handed_in(classroom, "2025-02-20T12:00", cap=100)[2] == "0"


def test_lateness_weekends_can_be_free(classroom):
    assert handed_in(classroom, "2025-02-10T12:00", skip_weekends=True) == ["2d", "40", "30"]


def test_lateness_sunday_costs_the_same_as_friday(classroom):
    assert handed_in(classroom, "2025-02-09T20:00", skip_weekends=True)[0] == "2d"
    assert handed_in(classroom, "2025-02-07T20:00", skip_weekends=True)[0] == "2d"


def test_lateness_extension_moves_the_deadline(classroom):
    extension = {"student": "s1", "assignment": "lab1", "hours": 48}
    assert handed_in(classroom, "2025-02-09T12:00", extension) == ["1d", "40", "35"]


def test_lateness_extension_is_personal(classroom):
    extension = {"student": "s2", "assignment": "lab1", "hours": 48}
    assert handed_in(classroom, "2025-02-09T12:00", extension)[0] == "3d"
