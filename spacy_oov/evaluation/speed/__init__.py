"""Times the component beside its peers, all in one run and on one thread."""
