// The test is that this links and loads: see the end of tests/CMakeLists.txt.
int main() {
    return 0;
}
