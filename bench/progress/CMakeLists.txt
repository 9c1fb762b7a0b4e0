sightline_program(bench-norms SOURCES Norms.cpp USES sightline_progress)
