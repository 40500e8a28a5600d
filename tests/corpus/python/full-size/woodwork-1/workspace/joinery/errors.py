class JoineryError(ValueError):
    """The numbers given do not describe something that can be made."""


def require_positive(**values):
    for name, value in values.items():
        if value <= 0:
            raise JoineryError(f"{name} must be more than zero")
