#include "core/studies/code/user_code.hpp"

#include <regex>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/base/platform/files.hpp"
#include "core/base/text/reason.hpp"
#include "core/base/text/user_text.hpp"
#include "core/base/text/utf8.hpp"
#include "core/sass/cubin.hpp"
#include "core/sass/instruction.hpp"
#include "core/sass/scanning.hpp"
#include "core/studies/code/declarations.hpp"

namespace warpscope {
namespace {

/// Each result takes the place of the first argument, so that the calls can be neither merged nor left out.
std::string kernel_around(const Declaration& function) {
    std::string parameters;
    std::string loads;
    std::string stores;
    std::vector<std::string> names;
    std::string first_value;
    for (const DeclaredParameter& parameter : function.parameters) {
        const std::string& name =
            names.emplace_back(parameter.name.empty() ? fmt::format("a{}", names.size()) : parameter.name);
        if (parameter.type.ends_with('*')) {
            parameters += fmt::format("{} {}, ", parameter.type, name);
            continue;
        }
        const std::string type =
            boost::trim_copy(boost::erase_all_copy(boost::erase_all_copy(parameter.type, "const "), "&"));
        parameters += fmt::format("{}* all_{}, ", type, name);
        loads += fmt::format("    {0} {1} = all_{1}[threadIdx.x];\n", type, name);
        stores += fmt::format("    all_{0}[threadIdx.x] = {0};\n", name);
        first_value = first_value.empty() ? name : first_value;
    }
    std::string call = fmt::format("{}({});", function.name, boost::join(names, ", "));
    if (!function.returns_nothing && !first_value.empty()) {
        call = fmt::format(
            "const auto returned = {1}\n        memcpy(&{0}, &returned, sizeof {0} < sizeof returned ? "
            "sizeof {0} : sizeof returned);",
            first_value, call);
    } else if (!function.returns_nothing) {
        parameters += "void* results, ";
        call = fmt::format(
            "auto returned = {}\n        static_cast<decltype(returned)*>(results)[threadIdx.x] = returned;",
            call);
    }
    return fmt::format(
        "// launch: grid=1, block=512, calls=1024\n__global__ void {}_in_a_loop({}int calls) {{\n{}#pragma "
        "unroll 16\n"
        "    for (int call = 0; call < calls; ++call) {{\n        {}\n    }}\n{}}}\n",
        function.name, parameters, loads, call, stores);
}

/// Puts the namespaces in which the text declares a template before its instance, unless that has its own.
std::string qualified_instance(std::string_view bare, const std::string& instance) {
    static const std::regex opens_namespace(R"(\bnamespace\s+([\w:]+)\s*$)");
    constexpr std::size_t longest_head = 200;
    const std::string name = boost::trim_copy(instance.substr(0, instance.find('<')));
    const std::size_t place = std::min(bare.find(' ' + name + '('), bare.find('\n' + name + '('));
    if (place == std::string_view::npos || boost::contains(name, "::")) {
        return instance;
    }
    std::vector<std::size_t> braces;
    for (std::size_t at = 0; at < place; ++at) {
        if (bare[at] == '{') {
            braces.push_back(at);
        } else if (bare[at] == '}' && !braces.empty()) {
            braces.pop_back();
        }
    }
    std::string scope;
    for (const std::size_t brace : braces) {
        const std::string head(bare.substr(0, brace).substr(brace - std::min(brace, longest_head)));
        std::smatch parts;
        scope += std::regex_search(head, parts, opens_namespace) ? parts.str(1) + "::" : "";
    }
    return scope + instance;
}

}  // namespace

CodeKind kind_of_text(std::string_view text) {
    const std::string code = without_comments(text);
    const auto has = [&](const char* word) { return code.find(word) != std::string::npos; };
    return has("__global__") || has("__device__") || has("#include") || has("main(") ? CodeKind::cuda
           : has(".entry") || has(".version")                                        ? CodeKind::ptx
                                                                                     : CodeKind::snippet;
}

bool is_code_path(const Path& file) {
    const std::string extension = normalised(Path(file.extension()).string());
    return !extension.empty() &&
           is_one_of(extension, ".ptx .cu .cuh .h .hpp .cpp .cubin .fatbin .so .a .o .exe .dll .out");
}

void check_source_size(std::string_view text) {
    if (text.size() > most_source_bytes) {
        throw Error(Message::tr("Source code can have up to %1 MiB.").with(most_source_bytes >> 20));
    }
}

UserCode read_code(const Path& file) {
    const std::string bytes = read_file(file, most_cubin_bytes + 1);
    const std::string name = Path(file.filename()).string();
    const bool is_binary = std::ranges::any_of(std::array{"\177ELF", "MZ\x90", "!<arch>", "\x50\xed\x55\xba"},
                                               [&](const char* mark) { return bytes.starts_with(mark); });
    try {
        if (is_cubin(bytes) || normalised(name).ends_with(".cubin")) {
            if (bytes.size() > most_cubin_bytes) {
                throw Error(Message::tr("It is larger than %1 MiB.").with(most_cubin_bytes >> 20));
            }
            cubin_architecture(bytes);
            return {CodeKind::cubin, bytes, full_path(file)};
        }
        check_source_size(is_binary ? "" : bytes);
    } catch (const Error& error) {
        throw Error(labelled(name, error.message()));
    }
    if (is_binary) {
        return {CodeKind::program, "", full_path(file)};
    }
    const std::string text = boost::erase_all_copy(with_plain_spaces(utf8_text(bytes, name)), "\r");
    const CodeKind kind = kind_of_text(text);
    return {kind == CodeKind::snippet && !normalised(name).ends_with(".ptx") ? CodeKind::cuda : kind, text,
            full_path(file)};
}

std::string completed_source(const UserCode& code) {
    const std::string bare = without_comments(code.text);
    std::string added;
    for (std::size_t at = 0; at < code.instances.size(); ++at) {
        added += fmt::format("auto* warpscope_instance_{} = &{};\n", at,
                             qualified_instance(bare, code.instances[at]));
    }
    std::vector<Declaration> functions = declarations_in(code.text, "__device__");
    std::erase_if(functions, [](const Declaration& one) { return !one.template_parameters.empty(); });
    // A program's kernels may all be in its headers.
    if (!functions.empty() && !boost::contains(bare, "__global__") && !boost::contains(bare, "main(")) {
        added += kernel_around(functions.back());
    }
    return added.empty() ? code.text : code.text + "\n// WarpScope has added what follows.\n" + added;
}

std::vector<std::string> kernel_templates(std::string_view source) {
    std::vector<std::string> names;
    for (const Declaration& kernel : declarations_in(source, "__global__")) {
        if (!kernel.template_parameters.empty()) {
            names.push_back(kernel.name + '<' + kernel.template_parameters + '>');
        }
    }
    return names;
}

std::string ptx_with_lines(const std::string& ptx, const std::string& file_name) {
    const std::string bare = without_comments(ptx);
    if (boost::contains(bare, ".file")) {
        return ptx;
    }
    std::string text;
    std::string_view own = ptx;
    std::string_view rest = bare;
    bool starts_statement = false;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = trimmed_view(take_until(rest, '\n'));
        if (starts_statement && line.find_first_of("abcdefghijklmnopqrstuvwxyz@") == 0 &&
            !line.ends_with(':')) {
            text += fmt::format(".loc 1 {} 0 ", number);
        }
        starts_statement = line.empty()
                               ? starts_statement
                               : line.ends_with(';') || line.ends_with(':') || line == "{" || line == "}";
        text += std::string(take_until(own, '\n')) + '\n';
    }
    return text + fmt::format(".file 1 \"{}\"\n", file_name);
}

}  // namespace warpscope
