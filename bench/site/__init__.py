"""This site beside its peers. docs/engineers/performance.md has the method and the figures."""
