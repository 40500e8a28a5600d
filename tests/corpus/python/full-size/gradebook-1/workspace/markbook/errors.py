class MarkbookError(Exception):
    """Something about the course or the request does not make sense."""
