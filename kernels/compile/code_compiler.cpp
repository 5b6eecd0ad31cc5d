#include "kernels/compile/code_compiler.hpp"

#include <regex>

#include <boost/algorithm/string.hpp>

#include "core/probes/snippets/tokens.hpp"
#include "core/sass/cubin.hpp"
#include "core/sass/scanning.hpp"
#include "core/studies/code/declarations.hpp"
#include "kernels/audit/toolkit.hpp"
#include "kernels/compile/nvcc.hpp"
#include "kernels/compile/sass_compiler.hpp"

namespace warpscope {
namespace {

/// With its "a", so that the instructions of this architecture alone are there too.
std::string fullest_target(ComputeCapability cc) {
    const Architecture* architecture = find_architecture(cc);
    return sm_name(cc) + (architecture != nullptr && architecture->ptx_specific ? "a" : "");
}

/// nvcc writes "file(12): error: ...", the preprocessor "file:12:3: error: ...", and ptxas "file, line 12;
/// error : ...".
[[noreturn]] void throw_complaint(const ToolError& failure, const UserCode& code) {
    const char* own_file = code.kind == CodeKind::ptx ? "kernel.ptx" : compiled_file_name;
    constexpr std::size_t longest = 500;
    static const std::regex complaint(
        R"(([^ /\\(:,]+)(?:\(|:|, line )(\d{1,8})[\d:);]* (?:catastrophic |fatal )?(?:error|fatal)[^:]*: (.*))");
    for (std::string_view rest = failure.report; !rest.empty();) {
        const std::string line(take_until(rest, '\n').substr(0, longest));
        if (std::smatch parts; std::regex_search(line, parts, complaint)) {
            if (parts.str(1) == own_file) {
                if (std::stoi(parts.str(2)) > std::ranges::count(code.text, '\n') + 1 &&
                    code.kind == CodeKind::cuda) {
                    throw Error(labelled(code.instances.empty()
                                             ? Message::tr("The loop that calls the function")
                                             : Message(boost::join(code.instances, ", ")),
                                         parts.str(3)));
                }
                throw SnippetError(std::stoi(parts.str(2)), parts.str(3));
            }
            // ptxas names a file of nvcc's own, which means nothing to the user.
            throw Error(parts.str(1).starts_with("tmpxft")
                            ? labelled("ptxas", parts.str(3))
                            : Message::tr("%1, line %2: %3").with(parts.str(1), parts.str(2), parts.str(3)));
        }
    }
    throw Error(failure.reason());
}

std::string target_of_ptx(const std::string& ptx) {
    const std::string bare = without_comments(ptx);
    const std::size_t start =
        std::min(bare.find("sm_", std::min(bare.find(".target"), bare.size())), bare.size());
    return bare.substr(start, bare.find_first_of(" ,\n\t", start) - start);
}

std::string cubin_of_ptx(const std::string& ptx, ComputeCapability cc, const std::stop_token& stop,
                         const DiskCache& cache) {
    if (const std::string target = target_of_ptx(ptx);
        !target.empty() && (std::isdigit(target.back()) != 0 ? parse_compute_capability(target) > cc
                                                             : !target_runs_on(target, cc))) {
        throw Error(
            Message::tr("The PTX is for %1, so it cannot be compiled for %2.").with(target, sm_name(cc)));
    }
    const std::filesystem::path ptxas = require_compiler_tool("ptxas", cc);
    return cache.get("whole " + fullest_target(cc) + tool_identity(ptxas) + ptx,
                     [&] { return assemble(ptxas, ptx, fullest_target(cc), stop, Linking::now); });
}

/// By target, the names under which cuobjdump extracts a program's cubins or PTX modules.
std::multimap<std::string, std::string> embedded_files(const UserCode& code, const char* option,
                                                       const std::stop_token& stop) {
    const std::string listed = run_tool(
        {require_compiler_tool("cuobjdump", architectures().back().cc).string(), option, code.file.string()},
        TemporaryFolder(), stop);
    std::multimap<std::string, std::string> files;
    for (std::string_view rest = listed; !rest.empty();) {
        std::string_view name = take_until(rest, '\n');
        take_until(name, ':');
        name = trimmed_view(name);
        if (const std::size_t start = name.rfind(".sm_"); start != std::string_view::npos) {
            files.emplace(name.substr(start + 1, name.rfind('.') - start - 1), name);
        }
    }
    return files;
}

ComputeCapability capability_of(const std::string& target) {
    return parse_compute_capability(target.substr(0, target.find('f')));
}

/// Empty if none fits.
std::string newest_target(const std::multimap<std::string, std::string>& files,
                          const std::function<bool(const std::string&)>& fits) {
    std::string newest;
    for (const auto& [target, name] : files) {
        newest = fits(target) && (newest.empty() || capability_of(target) >= capability_of(newest)) ? target
                                                                                                    : newest;
    }
    return newest;
}

std::vector<std::string> cubins_of_program(const UserCode& code, ComputeCapability cc,
                                           const std::string& wanted, const std::stop_token& stop,
                                           const DiskCache& cache) {
    constexpr std::size_t most_cubins = 32;
    std::string target = newest_target(embedded_files(code, "--list-elf", stop),
                                       [&](const std::string& one) { return target_runs_on(one, cc); });
    const bool is_ptx = target.empty();
    if (is_ptx) {
        target = newest_target(embedded_files(code, "--list-ptx", stop),
                               [&](const std::string& one) { return capability_of(one) <= cc; });
    }
    if (target.empty()) {
        throw Error(Message::tr("It holds no code that runs on %1.").with(sm_name(cc)));
    }
    const TemporaryFolder folder;
    const std::string ending = '.' + target + (is_ptx ? ".ptx" : ".cubin");
    run_tool({require_compiler_tool("cuobjdump", architectures().back().cc).string(),
              is_ptx ? "--extract-ptx" : "--extract-elf", ending, code.file.string()},
             folder, stop);
    // A mangled name holds the last part of the plain one.
    std::string stem = wanted.substr(0, wanted.find('<'));
    stem.erase(0, stem.rfind(':') + 1);
    std::vector<std::string> cubins;
    std::size_t bytes = 0;
    for (const std::filesystem::path& file :
         std::set<std::filesystem::path>{std::filesystem::directory_iterator(folder.path()), {}}) {
        std::string contents =
            Path(file).string().ends_with(ending) ? read_file(file, most_cubin_bytes + 1) : "";
        if (boost::contains(contents, is_ptx ? ".entry" : ".text.") && boost::contains(contents, stem)) {
            bytes += cubins.emplace_back(std::move(contents)).size();
        }
        if (bytes > most_cubin_bytes || cubins.size() > most_cubins) {
            throw Error(
                Message::tr(
                    "It holds over %1 MiB of code for %2, or over %3 cubins. Name the kernel that you want.")
                    .with(most_cubin_bytes >> 20, target, most_cubins));
        }
    }
    for (std::string& one : cubins) {
        one = is_ptx ? cubin_of_ptx(one, cc, stop, cache) : std::move(one);
    }
    return cubins;
}

std::vector<std::string> cubins_of(const UserCode& code, ComputeCapability cc, const std::string& wanted,
                                   const std::stop_token& stop, const DiskCache& cache) try {
    switch (code.kind) {
        case CodeKind::cuda:
            check_source_size(code.text);
            return {compile_with_nvcc(code, fullest_target(cc), stop, cache)};
        case CodeKind::ptx:
            check_source_size(code.text);
            return {cubin_of_ptx(ptx_with_lines(code.text, compiled_file_name), cc, stop, cache)};
        case CodeKind::program:
            return cubins_of_program(code, cc, wanted, stop, cache);
        case CodeKind::cubin:
            return {code.text};
        default:
            throw Error(
                Message::tr("It is a snippet, with no kernel. \"warpscope-cli estimate\" takes snippets."));
    }
} catch (const ToolError& failure) {
    throw_complaint(failure, code);
}

}  // namespace

std::optional<std::string> own_target(const UserCode& code, const std::stop_token& stop) {
    const std::string target =
        code.kind == CodeKind::cubin ? sm_name(cubin_architecture(code.text))
        : code.kind == CodeKind::ptx ? target_of_ptx(code.text)
        : code.kind == CodeKind::program
            ? newest_target(embedded_files(code, "--list-elf", stop), [](const std::string&) { return true; })
            : "";
    return target.empty() ? std::nullopt : std::optional(target);
}

std::vector<KernelRef> compile_code(const UserCode& code, ComputeCapability cc, const std::string& wanted,
                                    const std::stop_token& stop, const DiskCache& cache) {
    std::vector<KernelRef> kernels;
    for (std::string& bytes : cubins_of(code, cc, wanted, stop, cache)) {
        const auto cubin = std::make_shared<const std::string>(std::move(bytes));
        const ComputeCapability own = cubin_architecture(*cubin);
        SassListing listing = parse_listing(disassembly_of(*cubin, own, stop, cache));
        listing.target = listing.target.empty() ? sm_name(own) : listing.target;
        std::ranges::move(kernels_in(std::move(listing), code, cubin), std::back_inserter(kernels));
    }
    if (kernels.empty()) {
        const std::vector<std::string> templates =
            kernel_templates(code.kind == CodeKind::cuda ? code.text : "");
        throw Error(templates.empty()
                        ? Message::tr("It holds no kernel.")
                        : Message::tr("Its kernels are templates with no instance. Name one with values for "
                                      "its arguments: %1.")
                              .with(Message::joined({templates.begin(), templates.end()}, "; ")));
    }
    return kernels;
}

}  // namespace warpscope
