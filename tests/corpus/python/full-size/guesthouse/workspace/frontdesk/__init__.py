"""Reception's terminal program."""
