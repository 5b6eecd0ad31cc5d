// Reads and replaces whole files. Each function throws Error, naming the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace warpscope {

/// Stops after `byte_limit` bytes, so that an endless or huge file costs no more than that.
std::string read_file(const std::filesystem::path& path, std::size_t byte_limit);

/// Replaces the file in one step: a failure or a kill leaves the old contents whole.
void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Throws what replace_file() would for a missing folder or a lack of rights, and changes nothing.
void check_replaceable(const std::filesystem::path& path);

}  // namespace warpscope
