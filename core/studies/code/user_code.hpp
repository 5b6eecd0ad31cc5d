// A user's code as they have it: CUDA C++, a PTX module, a snippet, a cubin, or a program that holds cubins.
#pragma once

#include <string>
#include <vector>

#include "core/base/platform/path.hpp"

namespace warpscope {

inline constexpr std::size_t most_source_bytes = 2 << 20;
inline constexpr std::size_t most_cubin_bytes = 16 << 20;

enum class CodeKind { snippet, cuda, ptx, cubin, program };

struct UserCode {
    CodeKind kind = CodeKind::cuda;
    /// The source, or the bytes of a cubin. It is empty for a program.
    std::string text;
    /// Its headers, and Triton's JSON file, lie beside it. It is empty for text that was typed or pasted.
    Path file;
    /// For nvcc.
    std::vector<std::string> options;
    /// Templates with their arguments: "sgemm<64, 8>".
    std::vector<std::string> instances;
};

/// One of the first three kinds.
CodeKind kind_of_text(std::string_view text);

/// Whether a file of this name is code, and not a result, an image or a lesson.
bool is_code_path(const Path& file);

/// Its contents decide the kind. Throws Error for a file that cannot be read, is too large or is not UTF-8.
UserCode read_code(const Path& file);

/// Throws Error past the limit above.
void check_source_size(std::string_view text);

/// The CUDA C++ that is compiled. What is added to the user's text follows it: the instances, and a kernel
/// that calls the last __device__ function in a loop if the text has no kernel.
std::string completed_source(const UserCode& code);

/// "sgemm<int BM, int BK>" for each kernel that is a template.
std::vector<std::string> kernel_templates(std::string_view source);

/// A module with no line information gets its own lines as such.
std::string ptx_with_lines(const std::string& ptx, const std::string& file_name);

}  // namespace warpscope
