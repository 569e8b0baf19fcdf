"""A module for each format of crossword file. `solvers.crossword.files` chooses among them."""
