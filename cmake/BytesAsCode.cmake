# cmake -DNAME=… -DFROM=… -DTO=… -P BytesAsCode.cmake writes a file's bytes as a C++ array, aligned for any use.
file(READ ${FROM} digits HEX)
string(REGEX REPLACE ".." "0x\\0," bytes ${digits})
file(WRITE ${TO} "alignas(64) extern const unsigned char ${NAME}[] = {${bytes}};\n")
