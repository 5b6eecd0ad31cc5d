#include "kernels/compile/nvcc.hpp"

#include <array>

#include <boost/algorithm/string.hpp>

#include "core/sass/instruction.hpp"
#include "core/sass/scanning.hpp"
#include "core/studies/code/declarations.hpp"
#include "core/studies/code/user_kernel.hpp"
#include "kernels/audit/toolkit.hpp"

namespace warpscope {
namespace {

/// A kernel that was copied out of a program comes without the program's includes.
std::vector<std::string> headers_for_excerpt(const std::string& text) {
    constexpr std::array<std::pair<const char*, const char*>, 7> headers{{{"_t", "cstdint"},
                                                                          {"FLT_", "cfloat"},
                                                                          {"printf", "cstdio"},
                                                                          {"assert", "cassert"},
                                                                          {"half", "cuda_fp16.h"},
                                                                          {"bfloat16", "cuda_bf16.h"},
                                                                          {"__nv_fp8", "cuda_fp8.h"}}};
    const std::string bare = without_comments(text);
    std::vector<std::string> options;
    for (const auto& [word, header] : headers) {
        if (boost::contains(bare, word) && !boost::contains(bare, "#include")) {
            options.insert(options.end(), {"-include", header});
        }
    }
    return options;
}

/// nvcc runs in a folder of its own, so the user's relative paths are made absolute.
std::vector<std::string> nvcc_options(const UserCode& code, const std::string& target) {
    std::vector<std::string> options{"-cubin", "-lineinfo", "--expt-relaxed-constexpr",
                                     "--expt-extended-lambda"};
    bool has_target = false;
    for (std::size_t at = 0; at < code.options.size(); ++at) {
        const std::string& option = code.options[at];
        if (option == "-run" || option == "--run") {
            throw Error(Message::tr("%1 is not allowed, because WarpScope never runs a file's host code.")
                            .with(option));
        }
        const bool names_folder = option.size() > 2 && option.starts_with("-I");
        const bool is_path =
            at > 0 && is_one_of(code.options[at - 1], "-I -isystem -include --include-path --pre-include");
        has_target = has_target || option.starts_with("-arch") || option.starts_with("-gencode") ||
                     option.starts_with("--gpu-architecture") || option.starts_with("--generate-code");
        if (option == "-o") {
            ++at;
        } else if (option != "-c") {
            options.push_back(names_folder ? "-I" + Path(full_path(option.substr(2))).string()
                              : is_path    ? Path(full_path(option)).string()
                                           : option);
        }
    }
    std::ranges::move(headers_for_excerpt(code.text), std::back_inserter(options));
    options.insert(options.end(), has_target ? 0 : 1, "-arch=" + target);
    options.insert(options.end(), code.file.empty() ? 0 : 1, "-I" + Path(code.file.parent_path()).string());
    return options;
}

/// One on each line, from a rule for make.
std::string headers_in(std::string rule) {
    std::string headers;
    boost::replace_all(rule, "\\ ", " ");
    for (std::string_view rest = rule; !rest.empty();) {
        const std::string header =
            boost::trim_copy_if(std::string(take_until(rest, '\n')), boost::is_any_of(" \\\r"));
        headers += Path(header).is_absolute() ? header + '\n' : "";
    }
    return headers;
}

std::string stamps_of(std::string_view headers) {
    std::string stamps;
    while (!headers.empty()) {
        const Path header(std::string(take_until(headers, '\n')));
        std::error_code unreadable;
        stamps += std::filesystem::is_regular_file(header, unreadable) ? tool_identity(header) : "missing\n";
    }
    return stamps;
}

}  // namespace

std::string compile_with_nvcc(const UserCode& code, const std::string& target, const std::stop_token& stop,
                              const DiskCache& cache) {
    const std::filesystem::path nvcc = require_compiler_tool("nvcc", parse_compute_capability(target));
    const std::string source = completed_source(code);
    std::vector<std::string> command = nvcc_options(code, target);
    std::string key = tool_identity(nvcc) + boost::join(command, "\n") + '\0' + source;
    command.insert(command.begin(), nvcc.string());
    command.insert(command.end(), {"-MMD", "-MF", "headers", "-o", "code.cubin", compiled_file_name});
    // An entry lists its headers and their stamps. Where one has changed since, the new stamps lead to
    // another entry.
    while (true) {
        const std::string entry = cache.get(key, [&] {
            const TemporaryFolder folder;
            folder.write(compiled_file_name, source);
            run_tool(command, folder, stop);
            const std::string headers = headers_in(read_file(folder.path() / "headers", most_source_bytes));
            return headers + '\0' + stamps_of(headers) + '\0' +
                   read_file(folder.path() / "code.cubin", most_cubin_bytes + 1);
        });
        std::string_view rest = entry;
        const std::string now = stamps_of(take_until(rest, '\0'));
        if (take_until(rest, '\0') == now) {
            return rest.size() <= most_cubin_bytes
                       ? std::string(rest)
                       : throw Error(
                             Message::tr("It compiles to more than %1 MiB.").with(most_cubin_bytes >> 20));
        }
        key += now;
    }
}

}  // namespace warpscope
