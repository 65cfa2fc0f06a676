from doors.admin import about, doors

__all__ = ["about", "doors"]
