sightline_add_subfolders()
