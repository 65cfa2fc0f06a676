"""The `logfile` command without the page cache, so that every page is rendered afresh."""

from logfile import cli, settings

settings.MIDDLEWARE.remove("doors.pages.page_cache.PageCache")
cli.main()
