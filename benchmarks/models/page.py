def write(results, bench):
    pass
