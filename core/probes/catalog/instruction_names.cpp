#include "core/probes/catalog/instruction_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <iterator>
#include <sstream>
#include <utility>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/base/embedded/embedded.hpp"
#include "core/base/text/user_text.hpp"

namespace warpscope {
namespace {

struct FullName {
    std::string text;
    /// Qualifiers, with spaces between them.
    std::string ignored;
    bool is_exact = true;
};

/// "f32", "bf16x2", "e4m3"
bool is_type_qualifier(std::string_view part) {
    const std::size_t digit = part.starts_with("bf") || part.starts_with("tf") ? 2 : 1;
    return part.size() > digit && std::string_view("bfsuet").find(part.front()) != std::string_view::npos &&
           std::isdigit(static_cast<unsigned char>(part[digit])) != 0;
}

/// Only its width matters to a load or a store, so .v4.f32 is .b128.
void count_access_bits(NameParts& parts) {
    static const std::map<std::string, int> bits{{"32", 32}, {"64", 64}, {"16x2", 32}};
    if (parts.types.size() == 1 && bits.contains(parts.types.front().substr(1))) {
        const int values = std::erase(parts.qualifiers, "v4") > 0   ? 4
                           : std::erase(parts.qualifiers, "v2") > 0 ? 2
                                                                    : 1;
        parts.types = {'b' + std::to_string(values * bits.at(parts.types.front().substr(1)))};
    }
}

std::string stem_of_name(const std::string& name) {
    const std::string stem = name.substr(0, name.find('.'));
    // SASS has these only for pairs, but people leave out the 2.
    return stem == "hadd" || stem == "hmul" || stem == "hfma" || stem == "hmnmx" ? stem + '2' : stem;
}

void add_scalar_ptx_names(const Probe& probe, std::vector<FullName>& names) {
    static const std::map<std::string, std::string> ignored{
        {"fma", "rn rz rm rp ftz sat"},
        {"add", "rn rz rm rp ftz sat"},
        {"mul", "rn rz rm rp ftz sat"},
        {"min", "ftz nan"},
        {"max", "ftz nan"},
        {"cvt", "rn rz rni rzi rmi rpi ftz satfinite"},
        {"setp", "eq ne lt le gt ge ltu leu gtu geu neu equ ftz"},
        {"shf", "l r wrap clamp"},
        {"shfl", "sync idx up down bfly"}};
    const std::string stem = stem_of_name(probe.instruction);
    // DPX has no name in PTX: the assembler fuses it from several instructions.
    const bool is_fused = probe.scalar()->step.find(stem + '.') == std::string::npos;
    std::vector<std::string> statements;
    boost::split(statements, probe.scalar()->step, boost::is_any_of(";"));
    for (const std::string& statement : statements) {
        const std::string name = name_in_line(statement);
        if (!name.empty() && (is_fused || name.starts_with(stem + '.'))) {
            // Not for rcp or sqrt, whose rounded variants are long subroutines.
            const auto found = ignored.find(stem_of_name(name));
            names.push_back({name, found == ignored.end() ? "ftz" : found->second, !is_fused});
        }
    }
}

std::vector<FullName> scalar_names(const Probe& probe, const std::vector<std::string>& listed_names) {
    const std::string ignored =
        "ftz rn rz rm rp sat mma lut u32 s32 and or eq ne lt le gt ge geu gtu leu ltu neu trunc ntz any idx "
        "up down bfly sum";
    std::vector<FullName> names;
    add_scalar_ptx_names(probe, names);
    for (const std::string& name : listed_names) {
        const bool is_sass = std::isupper(static_cast<unsigned char>(name.front())) != 0;
        names.push_back({name, is_sass ? ignored : ""});
    }
    for (const std::string& opcode : probe.scalar()->opcodes) {
        if (!opcode.starts_with('+')) {
            names.push_back(
                {opcode, ignored, listed_names.empty() && opcode == probe.scalar()->usual_opcode()});
        }
    }
    return names;
}

FullName matrix_ptx_name(const Probe& probe) {
    const MatrixDetails& matrix = *probe.matrix();
    const auto scaling = static_cast<std::size_t>(matrix.scaling);
    const std::string kind = std::array{"", ".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"}.at(scaling);
    const std::string ignored =
        std::string("sync aligned row col popc satfinite rn cta_group::1 ") +
        std::array{"", "block_scale scale_vec::1x block32 ue8m0", "block_scale scale_vec::2x block32 ue8m0",
                   "block_scale scale_vec::4x block16 ue4m3"}
            .at(scaling);
    const ElementType& input = probe.input_type();
    if (probe.family == Family::tcgen05) {
        const std::string plain = !input.is_float()  ? "i8"
                                  : input.bits <= 8  ? "f8f6f4"
                                  : input.bits == 16 ? "f16"
                                                     : "tf32";
        return {"tcgen05.mma" + (kind.empty() ? ".kind::" + plain : kind), ignored};
    }
    const std::string rest =
        fmt::format("{}.{}{}{}.{}", matrix.sparse ? ".sp" : "", matrix.shape.text(), kind,
                    input.bits > 1    ? ""
                    : matrix.uses_xor ? ".xor"
                                      : ".and",
                    probe.accumulator);
    const std::string inputs = fmt::format(".{0}.{0}", probe.input);
    if (probe.family == Family::wgmma) {
        return {"wgmma.mma_async" + rest + inputs, ignored};
    }
    if (probe.family == Family::wmma) {
        return {"wmma.mma" + rest + (probe.input == "f16" ? "" : inputs) + '.' + probe.accumulator, ignored};
    }
    return {"mma" + rest + inputs + '.' + probe.accumulator,
            ignored + (kind.empty() && input.is_float() && input.bits <= 8 ? " kind::f8f6f4" : "")};
}

/// What follows the shape in a tensor opcode.
std::string tensor_opcode_types(const Probe& probe) {
    const ElementType& input = probe.input_type();
    if (input.bits == 1 || input.bits == 64) {
        return input.bits == 64 ? "" : probe.matrix()->uses_xor ? ".xor" : ".and";
    }
    const std::string inputs = input.bits <= 8        ? fmt::format(".{0}.{0}", probe.input)
                               : probe.input == "f16" ? ""
                                                      : '.' + probe.input;
    return (input.is_float() ? '.' + probe.accumulator : "") + inputs;
}

std::vector<FullName> matrix_names(const Probe& probe) {
    const MatrixDetails& matrix = *probe.matrix();
    const std::string ignored = std::string("popc sat row col step0 step1 step2 step3 ") +
                                (matrix.scaling == BlockScaling::nvf4 ? "ue4m3 4x block16" : "e8");
    std::vector names{matrix_ptx_name(probe)};
    if (probe.family == Family::tcgen05) {
        // Its shape and types are in a descriptor.
        names.push_back({tensor_opcode_stem(probe), ignored});
        return names;
    }
    const auto add = [&](Shape shape, bool is_exact) {
        const std::string stem =
            tensor_opcode_stem(probe) + (probe.is_block_scaled() ? ".sf" : "") + (matrix.sparse ? ".sp" : "");
        // Volta names the accumulator's type twice.
        const std::string types = tensor_opcode_types(probe) +
                                  (probe.input == "f16" && shape.k == 4 ? '.' + probe.accumulator : "");
        for (const char* sign : {"", "x"}) {
            names.push_back(
                {fmt::format("{0}.{2}{1}{3}{1}{4}{5}", stem, sign, shape.m, shape.n, shape.k, types), ignored,
                 is_exact});
        }
    };
    // wmma, and FP64 on some GPUs, is split into the shapes that the hardware has.
    const int k = matrix.shape.k;
    if (probe.family == Family::wmma) {
        for (const Shape shape :
             {Shape{16, 8, k}, {16, 8, k / 2}, {8, 8, k}, {8, 8, probe.input == "f16" ? 4 : k}}) {
            add(shape, false);
        }
    } else {
        add(matrix.shape, true);
        if (probe.input == "f64") {
            add({8, 8, 4}, false);
        }
    }
    return names;
}

std::vector<FullName> memory_names(const Probe& probe) {
    const MemoryDetails& memory = *probe.memory();
    const char* verb = memory.is_store() ? "st" : "ld";
    const int words = memory.words_per_lane();
    if (memory.is_matrix()) {
        return {{fmt::format("{}matrix.x{}{}", verb, words, memory.transposed ? ".trans" : ""),
                 "sync aligned m8n8 shared shared::cta b16"},
                {fmt::format("{}sm.{}{}", verb, memory.transposed ? "mt88" : "m88",
                             words > 1 ? '.' + std::to_string(words) : ""),
                 "16"}};
    }
    if (memory.access == Access::copy_async) {
        return {{"cp.async", "cg shared shared::cta global l2::128b"}, {"ldgsts", "e bypass 128 ltc128b"}};
    }
    if (memory.access == Access::copy_bulk) {
        return {{"cp.async.bulk", "shared::cta shared::cluster global mbarrier::complete_tx::bytes"},
                {"ublkcp", "s g"}};
    }
    if (memory.level != MemoryLevel::shared) {
        return {{"ld.global.b128", "ca cg nc volatile"},
                {"ldg.128", "e ca cg ci strong cta sm gpu sys constant"}};
    }
    return {{fmt::format("{}.shared.b{}", verb, 32 * words), "volatile"},
            {fmt::format("{}s{}", verb, words > 1 ? '.' + std::to_string(32 * words) : ""),
             words > 1 ? "u" : "u 32"}};
}

}  // namespace

NameParts::NameParts(std::string_view name, const std::set<std::string>& ignored) {
    std::string text = normalised(name);
    boost::replace_first(text, ".sp::ordered_metadata", ".sp");
    stem = stem_of_name(text);
    if (stem == "ld" || stem == "st") {
        boost::replace_first(text, ".shared::cta", ".shared");
    }
    std::vector<std::string> parts;
    boost::split(parts, text, boost::is_any_of("."));
    for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
        if (!part->empty() && !ignored.contains(*part)) {
            (is_type_qualifier(*part) ? types : qualifiers).push_back(*part);
        }
    }
    std::ranges::sort(qualifiers);
    if (stem == "ld" || stem == "st") {
        count_access_bits(*this);
    }
}

InstructionNames::InstructionNames(std::span<const ProbeRef> probes) {
    std::map<std::string, std::vector<std::string>> listed_names;
    for (const TableRow& row : embedded_table("scalar_probes")) {
        listed_names.emplace(row.text("id"), row.words("names"));
    }
    std::map<std::string, std::set<std::string>> ignored_sets;
    for (const ProbeRef& probe : probes) {
        // A warp tile feeds the FP16 mma.
        const std::vector<FullName> names =
            probe->scalar() != nullptr   ? scalar_names(*probe, listed_names[probe->id])
            : probe->matrix() != nullptr ? matrix_names(*probe)
            : probe->memory() != nullptr
                ? memory_names(*probe)
                : std::vector<FullName>{{"mma.m16n8k16.f32.f16.f16.f32", "sync aligned row col"},
                                        {"hmma.16816.f32", ""}};
        for (const FullName& name : names) {
            const auto [ignored, is_new] = ignored_sets.try_emplace(name.ignored);
            if (is_new) {
                boost::split(ignored->second, name.ignored, boost::is_any_of(" "));
            }
            const NameParts parts(name.text, ignored->second);
            entries_[parts.stem][ignored->second].push_back({probe, parts, name.is_exact && !probe->is_case});
        }
    }
}

NameMatches InstructionNames::find(std::string_view name) const {
    NameMatches found;
    const auto groups = entries_.find(stem_of_name(normalised(name)));
    if (groups == entries_.end()) {
        return found;
    }
    for (const auto& [ignored, entries] : groups->second) {
        const NameParts typed(name, ignored);
        for (const auto& [probe, parts, is_exact] : entries) {
            if (std::ranges::includes(parts.qualifiers, typed.qualifiers) &&
                boost::starts_with(parts.types, typed.types)) {
                const bool is_whole = parts.qualifiers == typed.qualifiers && parts.types == typed.types;
                (is_exact && is_whole ? found.exact : found.related).push_back(probe);
            }
        }
    }
    return found;
}

std::string tensor_opcode_stem(const Probe& probe) {
    const bool is_packed_fp4 = probe.is_block_scaled() && probe.matrix()->scaling != BlockScaling::mxf8f6f4;
    return (probe.family == Family::tcgen05 ? "utc" : "") +
           (is_packed_fp4 ? "o" : probe.input_type().opcode_letter) +
           (probe.family == Family::wgmma ? "gmma" : "mma");
}

std::string name_in_line(std::string_view line) {
    std::istringstream words{std::string(line.substr(0, line.find(';')))};
    for (std::string word; words >> word;) {
        if (!word.starts_with("/*") && !word.starts_with('@') && word != "{") {
            return word;
        }
    }
    return {};
}

}  // namespace warpscope
