sightline_program(bench-puzzles SOURCES Fit.cpp Mine.cpp Pick.cpp main.cpp USES sightline_puzzles)
