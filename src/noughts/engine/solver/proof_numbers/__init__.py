"""Proof-number search over threats, which finds long wins at k in a row and Qubic.

proof.py           decides whose win to look for, and reads the main line from a proof
search.py          the search, for one side's win
vcf.py             the search for a victory by continuous fours, which settles the leaves
table.py           the transposition table
symmetric_keys.py  its keys, which mirror images share
"""
