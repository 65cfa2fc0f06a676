"""Chick Sorter's benchmarks: `python -m bench.chicks`."""
