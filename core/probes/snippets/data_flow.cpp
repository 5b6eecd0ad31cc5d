#include "core/probes/snippets/data_flow.hpp"

#include <algorithm>
#include <bitset>

#include "core/probes/snippets/statements.hpp"

namespace warpscope {

namespace {

using RegisterSet = std::bitset<most_snippet_registers>;

RegisterSet set_of(const std::vector<int>& places) {
    RegisterSet set;
    for (const int place : places) {
        set.set(place);
    }
    return set;
}

/// Returns the carried registers.
RegisterSet assign_roles(SnippetDetails& snippet) {
    using enum SnippetRegister::Role;
    RegisterSet written;
    RegisterSet read_first;
    for (const SnippetInstruction& instruction : snippet.instructions) {
        read_first |= set_of(instruction.reads) & ~written;
        written |= set_of(instruction.writes);
    }
    for (const auto& [result, input] : snippet.feedback) {
        written.set(input);
    }
    for (std::size_t place = 0; SnippetRegister & one : snippet.registers) {
        one.role = !written[place] ? input : read_first[place] ? carried : scratch;
        ++place;
    }
    return written & read_first;
}

/// For each register, the carried ones from whose values at the start of a pass its value at the end follows.
std::vector<RegisterSet> trace_forward(SnippetDetails& snippet, const RegisterSet& carried) {
    std::vector<RegisterSet> sources(snippet.registers.size());
    for (std::size_t place = 0; place < sources.size(); ++place) {
        sources[place][place] = carried[place];
    }
    for (SnippetInstruction& instruction : snippet.instructions) {
        RegisterSet from;
        for (const int place : instruction.reads) {
            from |= sources[place];
        }
        for (const int place : instruction.writes) {
            sources[place] = from;
        }
        instruction.fate = from.none() ? SnippetInstruction::Fate::hoisted : SnippetInstruction::Fate::kept;
    }
    for (const auto& [result, input] : snippet.feedback) {
        sources[input] = sources[result];
    }
    return sources;
}

bool has_cycle(std::vector<RegisterSet> sources) {
    for (std::size_t through = 0; through < sources.size(); ++through) {
        for (RegisterSet& of_one : sources) {
            of_one |= of_one[through] ? sources[through] : RegisterSet();
        }
        if (sources[through][through]) {
            return true;
        }
    }
    return false;
}

/// Pairs each result that nothing reads with the first input of its width from which it follows.
std::vector<std::pair<int, int>> feedback_for(SnippetDetails snippet) {
    RegisterSet inputs;
    for (std::size_t place = 0; place < snippet.registers.size(); ++place) {
        inputs[place] = snippet.registers[place].role == SnippetRegister::Role::input &&
                        snippet.registers[place].bits > 1;
    }
    const std::vector<RegisterSet> sources = trace_forward(snippet, inputs);
    RegisterSet results;
    for (const SnippetInstruction& instruction : snippet.instructions) {
        results = (results & ~set_of(instruction.reads)) | set_of(instruction.writes);
    }
    std::vector<std::pair<int, int>> pairs;
    for (int result = 0; result < std::ssize(sources); ++result) {
        for (int input = 0; input < std::ssize(sources) && results[result]; ++input) {
            if (inputs[input] && sources[result][input] &&
                snippet.registers[input].bits == snippet.registers[result].bits) {
                pairs.emplace_back(result, input);
                inputs[input] = results[result] = false;
            }
        }
    }
    return pairs;
}

void mark_unused(SnippetDetails& snippet, RegisterSet needed) {
    for (const auto& [result, input] : snippet.feedback) {
        needed.set(result);
    }
    std::for_each(snippet.instructions.rbegin(), snippet.instructions.rend(),
                  [&](SnippetInstruction& instruction) {
                      if ((needed & set_of(instruction.writes)).none()) {
                          instruction.fate = SnippetInstruction::Fate::unused;
                      } else {
                          needed = (needed & ~set_of(instruction.writes)) | set_of(instruction.reads);
                      }
                  });
}

/// A mov that only takes a register apart, or puts one together, does not say which format it holds.
void pass_types_through_moves(SnippetDetails& snippet) {
    for (const SnippetInstruction& instruction : snippet.instructions) {
        if (instruction.words.front() == "mov" && !instruction.reads.empty() && !instruction.writes.empty()) {
            SnippetRegister& from = snippet.registers[instruction.reads.front()];
            for (const int place : instruction.writes) {
                const ElementType* type = snippet.registers[place].start_type;
                from.start_type = from.start_type == nullptr && type != nullptr && type->bits <= from.bits
                                      ? type
                                      : from.start_type;
            }
        }
    }
}

}  // namespace

void trace_data_flow(SnippetDetails& snippet) {
    if (assign_roles(snippet).none()) {
        snippet.feedback = feedback_for(snippet);
    }
    const RegisterSet carried = assign_roles(snippet);
    snippet.is_dependent = has_cycle(trace_forward(snippet, carried));
    mark_unused(snippet, carried);
    pass_types_through_moves(snippet);
}

}  // namespace warpscope
