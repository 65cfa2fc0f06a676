"""The comment box as a browser meets it: its pages, forms, feed and cookie."""
