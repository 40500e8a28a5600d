"""Control-room tool for Saltmere Buses."""
