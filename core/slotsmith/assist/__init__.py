"""Help with labelling: suggestions, the order of the queue, clusters and data checks."""
