"""What is made from links: symmetrised alignments, projected labels and lexicons."""
