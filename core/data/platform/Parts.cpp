#include "data/platform/Parts.h"

#include <array>
#include <cstdint>
#include <filesystem>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace sightline {
namespace {

std::filesystem::path runningProgram() {
    [[maybe_unused]] constexpr std::uint32_t longestPath = 32'768;
    [[maybe_unused]] std::error_code unknown;
#if defined(_WIN32)
    std::wstring name(longestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longestPath));
    return name;
#elif defined(__APPLE__)
    std::array<char, longestPath> name{};
    std::uint32_t room = longestPath;
    _NSGetExecutablePath(name.data(), &room);
    return std::filesystem::canonical(name.data(), unknown);
#else
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
#endif
}

/// A path that is absolute already stays as it is.
std::string fromProgramFolder(const std::filesystem::path& path) {
    static const std::filesystem::path folder = runningProgram().parent_path();
    const std::u8string whole = (path.empty() ? folder : folder / path).lexically_normal().generic_u8string();
    return {whole.begin(), whole.end()};
}

} // namespace

std::string programFolder() {
    return fromProgramFolder({});
}

std::string modulePath(const std::string& name) {
    return fromProgramFolder(SIGHTLINE_MODULES) + '/' + name + SIGHTLINE_MODULE_SUFFIX;
}

std::string usualBookPath() {
    return fromProgramFolder(SIGHTLINE_BOOK);
}

std::string tablebaseFolder() {
    return fromProgramFolder(SIGHTLINE_TABLEBASES);
}

} // namespace sightline
