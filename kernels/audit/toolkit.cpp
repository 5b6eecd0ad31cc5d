#include "kernels/audit/toolkit.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/base/platform/conventions.hpp"
#include "core/base/platform/environment.hpp"
#include "core/base/platform/files.hpp"
#include "core/base/platform/process.hpp"
#include "core/base/text/reason.hpp"
#include "core/machine/cuda_releases.hpp"

namespace warpscope {
namespace {

namespace fs = std::filesystem;
constexpr ComputeCapability oldest_in_cuda_13{7, 5};
constexpr std::size_t largest_output = std::size_t{1} << 30;

/// From the first error on, since warnings may come before it and each unrolled copy repeats it.
std::string first_complaint(const std::string& report) {
    constexpr std::size_t longest = 400;
    const std::size_t error = std::min(report.find("error "), report.find("fatal "));
    const std::size_t start = error == std::string::npos ? 0 : report.rfind('\n', error) + 1;
    return boost::trim_copy(report.substr(start, longest));
}

std::string text_written_to(const Path& file) {
    std::string text = read_file(file, largest_output);
    std::erase(text, '\r');
    return text;
}

/// The usual ones, and then those that are installed beside them, the newest first.
std::vector<fs::path> installed_toolkits() {
    std::vector<fs::path> usual = cuda_toolkit_folders();
    std::set<fs::path, std::greater<>> others;
    for (const fs::path& toolkit : usual) {
        std::error_code problem;
        for (fs::directory_iterator entry(toolkit.parent_path(), problem);
             !problem && entry != fs::directory_iterator(); entry.increment(problem)) {
            const std::string name = Path(entry->path().filename()).string();
            if (name.starts_with("cuda") || name.starts_with("v1")) {
                others.insert(entry->path());
            }
        }
    }
    usual.insert(usual.end(), others.begin(), others.end());
    if (const auto home = folder_in_variable("HOME")) {
        // These are where scripts/install-nvcc puts them.
        usual.insert(usual.end(),
                     {*home / ".local/share/warpscope/cuda-13", *home / ".local/share/warpscope/cuda-12"});
    }
    return usual;
}

bool knows_architecture(const fs::path& tool, ComputeCapability cc) try {
    const Architecture* architecture = find_architecture(cc);
    const std::optional<CudaVersion> version = cuda_version_in(tool_version(tool));
    return version && (cc < oldest_in_cuda_13
                           ? version->major < 13
                           : architecture == nullptr || *version >= cuda_release_for(architecture->ptx).cuda);
} catch (const Error&) {
    return false;
}

std::optional<fs::path> find_tool(const std::string& variable, const std::string& name,
                                  ComputeCapability cc) {
    const bool was_dropped = cc < oldest_in_cuda_13;
    const std::optional<std::string> older =
        was_dropped ? environment_variable((variable + "_12").c_str()) : std::nullopt;
    std::vector<fs::path> found;
    if (const std::optional<std::string> chosen = older ? older : environment_variable(variable.c_str())) {
        std::optional<fs::path> tool =
            chosen->empty() ? std::nullopt : find_program(full_path(*chosen).string());
        if (!tool || older || !was_dropped) {
            return tool;
        }
        found.push_back(*tool);
    }
    const auto consider = [&](const std::string& program) {
        const std::optional<fs::path> tool = find_program(program);
        std::error_code ignored;
        if (tool && std::ranges::none_of(found, [&](const fs::path& other) {
                return fs::equivalent(*tool, other, ignored);
            })) {
            found.push_back(*tool);
        }
    };
    consider(name);
    for (const fs::path& toolkit : installed_toolkits()) {
        consider(Path(toolkit / "bin" / name).string());
    }
    if (found.size() > 1) {
        std::stable_partition(found.begin(), found.end(),
                              [&](const fs::path& tool) { return knows_architecture(tool, cc); });
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Error needs_other_ptxas(const fs::path& ptxas, const std::string& ptx, const std::string& target) {
    const std::string installed = tool_version(ptxas);
    if (parse_compute_capability(target) < oldest_in_cuda_13 &&
        cuda_version_in(installed) >= CudaVersion{13, 0}) {
        return Error(
            Message::tr(
                "CUDA %1 cannot compile for %2, so this needs ptxas and nvdisasm from CUDA 12. Install that "
                "toolkit too, or set WARPSCOPE_PTXAS_12 and WARPSCOPE_NVDISASM_12 to the two programs.")
                .with(installed, target));
    }
    constexpr std::string_view directive = ".version ";
    const PtxVersion needed = parse_ptx_version(ptx.substr(ptx.find(directive) + directive.size(), 3));
    return Error(
        Message::tr(
            "This code for %1 needs ptxas from CUDA %2 or later, and the one that was found is from CUDA %3. "
            "Install a newer toolkit, or set WARPSCOPE_PTXAS to its ptxas.")
            .with(target, cuda_release_for(needed).cuda.text(), installed));
}

}  // namespace

ToolError::ToolError(const fs::path& tool, std::string all_that_it_said)
    : Error(Message::tr("%1 failed: %2")
                .with(Path(tool.filename()).string(), first_complaint(all_that_it_said))),
      report(std::move(all_that_it_said)) {}

std::string run_tool(const std::vector<std::string>& command, const TemporaryFolder& folder,
                     const std::stop_token& stop) {
    const bool has_failed = Process(command, folder.path()).wait(stop) != 0;
    std::string output = text_written_to(folder.path() / Process::output_file);
    if (has_failed) {
        const std::string errors = text_written_to(folder.path() / Process::error_file);
        // Microsoft's compiler complains on its output.
        throw ToolError(Path(command.front()), errors.empty() ? output : errors);
    }
    return output;
}

std::string tool_identity(const fs::path& tool) {
    return fmt::format("{} {} {}\n", tool.string(), fs::file_size(tool),
                       fs::last_write_time(tool).time_since_epoch().count());
}

fs::path require_compiler_tool(const std::string& name, ComputeCapability cc) {
    const std::string variable = "WARPSCOPE_" + boost::to_upper_copy(name);
    const std::optional<fs::path> found = find_tool(variable, name, cc);
    const bool was_dropped = cc < oldest_in_cuda_13;
    if (found && (!was_dropped || knows_architecture(*found, cc))) {
        return *found;
    }
    const Message how =
        conventions::on_windows
            ? Message::tr(
                  "Install NVIDIA's CUDA Toolkit %1 from developer.nvidia.com/cuda-toolkit-archive, and "
                  "Microsoft's Build Tools with \"Desktop development with C++\". Then start WarpScope from "
                  "the x64 Native Tools Command Prompt.")
                  .with(was_dropped ? "12.9" : "13")
            : Message::tr(
                  "Run \"%1\" in WarpScope's folder, which downloads about 400 MB from conda-forge, or "
                  "install NVIDIA's CUDA Toolkit %2.")
                  .with(was_dropped ? "scripts/install-nvcc 12" : "scripts/install-nvcc",
                        was_dropped ? "12.9" : "13");
    throw Error(
        spaced({Message::tr("This needs %1 for %2, which was not found.").with(name, sm_name(cc)), how,
                Message::tr("It needs no GPU. If you have it elsewhere, set %1 to its path.")
                    .with(variable + (was_dropped ? "_12" : ""))}));
}

fs::path find_nvdisasm(ComputeCapability cc) {
    if (std::optional<fs::path> found = find_tool("WARPSCOPE_NVDISASM", "nvdisasm", cc)) {
        return *found;
    }
    throw Error(environment_variable("WARPSCOPE_NVDISASM") ? Cause::bad_nvdisasm_variable
                                                           : Cause::no_nvdisasm);
}

std::optional<fs::path> find_ptxas(ComputeCapability cc) {
    return find_tool("WARPSCOPE_PTXAS", "ptxas", cc);
}

fs::path require_ptxas(ComputeCapability cc) {
    if (std::optional<fs::path> found = find_ptxas(cc)) {
        return *found;
    }
    throw Error(
        Message::tr("SASS needs the CUDA Toolkit's ptxas, which was not found. Put it on PATH, or set "
                    "WARPSCOPE_PTXAS (WARPSCOPE_PTXAS_12 before sm_75)."));
}

std::string tool_version(const fs::path& tool) {
    const std::string said = run_tool({tool.string(), "--version"}, TemporaryFolder(), {});
    const std::size_t start = std::min(said.find(", V") + 3, said.size());
    return said.substr(start, said.find_first_not_of("0123456789.", start) - start);
}

std::string assemble(const fs::path& ptxas, const std::string& ptx, const std::string& target,
                     const std::stop_token& stop, Linking linking) try {
    const TemporaryFolder folder;
    folder.write("kernel.ptx", ptx);
    run_tool({ptxas.string(), linking == Linking::later ? "--compile-only" : "--generate-line-info",
              "--gpu-name", target, "--output-file", "kernel.cubin", "kernel.ptx"},
             folder, stop);
    return read_file(folder.path() / "kernel.cubin", largest_output);
} catch (const Error& error) {
    if (boost::contains(error.what(), "for option 'gpu-name'") ||
        boost::contains(error.what(), "Unsupported .version")) {
        throw needs_other_ptxas(ptxas, ptx, target);
    }
    throw;
}

std::string disassemble(const fs::path& nvdisasm, const std::string& cubin, const std::stop_token& stop) try {
    const TemporaryFolder folder;
    folder.write("kernel.cubin", cubin);
    return run_tool({nvdisasm.string(), "--no-dataflow", "--print-line-info-inline",
                     "--print-instruction-encoding", "kernel.cubin"},
                    folder, stop);
} catch (const Error& error) {
    static const std::regex complaint(R"(architecture ["']SM(\d+)\w*["']( is deprecated)?)");
    std::cmatch parts;
    if (!std::regex_search(error.what(), parts, complaint)) {
        throw;
    }
    const std::string target = "sm_" + parts.str(1);
    throw parts[2].matched ? Error(Reason(Cause::nvdisasm_too_new, {target}))
                           : Error(Message::tr("This nvdisasm is too old for %1. Install a newer CUDA "
                                               "Toolkit, or set WARPSCOPE_NVDISASM to its nvdisasm.")
                                       .with(target));
}

}  // namespace warpscope
