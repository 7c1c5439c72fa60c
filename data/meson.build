subdir('schema')
