// Turns any record that Boost.Describe knows into JSON and back, checking each value on the way in.
#pragma once

#include <string_view>
#include <type_traits>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/describe.hpp>
#include <boost/json/value.hpp>
#include <boost/mp11/algorithm.hpp>

#include "core/results/json_text.hpp"
#include "core/results/records.hpp"
#include "core/text/message.hpp"

namespace warpscope::record_json {

namespace json = boost::json;

/// The members that a file must give, between spaces. The others keep their defaults when absent or null.
template <typename Record>
inline constexpr std::string_view required_members;

template <typename T, template <typename...> typename Template>
concept Instance = boost::mp11::mp_similar<T, Template<int>>::value;

template <typename T>
concept KeepsUnknownFields = requires(T record) {
    record.unknown;
};

template <typename Record, typename Visit>
void for_each_member(Visit&& visit) {
    boost::mp11::mp_for_each<boost::describe::describe_members<Record, boost::describe::mod_public>>(visit);
}

/// Where a value is in its file. Spelled out only for an error.
class Place {
public:
    explicit Place(std::string_view file_name) : name_(file_name) {}
    [[nodiscard]] Place member(std::string_view key) const { return {this, key, 0}; }
    [[nodiscard]] Place element(std::size_t index) const { return {this, {}, index}; }

    /// Fills %1 with the file and %2 with the place: "results[3].points[0].warps".
    [[nodiscard]] Message in(const Message& complaint) const {
        std::string path;
        const Place* place = this;
        for (; place->parent_ != nullptr; place = place->parent_) {
            path.insert(0, place->name_.empty() ? '[' + std::to_string(place->index_) + ']'
                                                : '.' + std::string(place->name_));
        }
        return complaint.arg(std::string(place->name_)).arg(path.erase(0, 1));
    }

    /// As in(), and fills %3 with the start of the value.
    [[nodiscard]] Message in(const Message& complaint, const json::value& found) const {
        std::string text = json_line(found);
        std::size_t end = 40;
        while (end < text.size() && (text[end] & 0xC0) == 0x80) {
            ++end;  // Past the rest of a UTF-8 character.
        }
        return in(complaint).arg(end < text.size() ? text.substr(0, end) + "…" : text);
    }

    void expect(bool holds, const Message& complaint, const json::value& found) const {
        if (!holds) {
            throw Error(in(complaint, found));
        }
    }

private:
    Place(const Place* parent, std::string_view name, std::size_t index)
        : parent_(parent), name_(name), index_(index) {}

    const Place* parent_ = nullptr;
    std::string_view name_;
    std::size_t index_ = 0;
};

template <typename T>
json::value write(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return json::string(value);
    } else if constexpr (std::is_same_v<T, ComputeCapability>) {
        return json::string(value.text());
    } else if constexpr (std::is_enum_v<T>) {
        return boost::describe::enum_to_string(value, "");
    } else if constexpr (Instance<T, Quantity>) {
        return value.value;
    } else if constexpr (Instance<T, std::optional>) {
        return value ? write(*value) : json::value();
    } else if constexpr (Instance<T, std::vector>) {
        json::array elements;
        for (const auto& element : value) {
            elements.push_back(write(element));
        }
        return elements;
    } else {
        json::object members;
        for_each_member<T>([&](auto member) { members[member.name] = write(value.*member.pointer); });
        if constexpr (KeepsUnknownFields<T>) {
            for (const auto& [key, text] : value.unknown) {
                members.emplace(key, parse_json(text, key));
            }
        }
        return members;
    }
}

inline void read(const json::value& from, const Place& place, bool& value) {
    static const Message complaint = Message::tr("%1: %2 must be true or false, not %3");
    place.expect(from.is_bool(), complaint, from);
    value = from.get_bool();
}

/// Records hold only counts, rates and times, so no number is negative.
inline void read(const json::value& from, const Place& place, double& value) {
    static const Message not_a_number = Message::tr("%1: %2 must be a number, not %3");
    static const Message negative = Message::tr("%1: %2 must not be negative, but is %3");
    place.expect(from.is_number(), not_a_number, from);
    value = from.to_number<double>();
    place.expect(value >= 0, negative, from);
}

inline void read(const json::value& from, const Place& place, int& value) {
    static const Message complaint =
        Message::tr("%1: %2 must be a whole number from 0 to 2147483647, not %3");
    boost::system::error_code inexact;
    value = from.to_number<int>(inexact);
    place.expect(!inexact && value >= 0, complaint, from);
}

inline void read(const json::value& from, const Place& place, std::string& value) {
    static const Message complaint = Message::tr("%1: %2 must be text, not %3");
    place.expect(from.is_string(), complaint, from);
    value = std::string_view(from.get_string());
}

inline void read(const json::value& from, const Place& place, ComputeCapability& value) {
    constexpr std::size_t longest = 32;
    const bool is_word = from.is_string() && from.get_string().size() <= longest;
    try {
        value = parse_compute_capability(is_word ? std::string_view(from.get_string()) : "");
    } catch (const Error&) {
        throw Error(
            place.in(Message::tr("%1: %2 must be a compute capability such as \"9.0\", not %3"), from));
    }
}

template <typename Enum>
void read_enum(const json::value& from, const Place& place, Enum& value) {
    std::string word;
    read(from, place, word);
    word = boost::to_lower_copy(boost::trim_copy(word), std::locale::classic());
    if (!boost::describe::enum_from_string(word.c_str(), value)) {
        std::string choices;
        boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
            [&](auto choice) { choices.append(choices.empty() ? "" : ", ").append(choice.name); });
        throw Error(place.in(Message::tr("%1: %2 is %3, but must be one of %4"), from).arg(choices));
    }
}

template <typename T>
void read(const json::value& from, const Place& place, T& value);

template <typename Record>
void read_record(const json::value& from, const Place& place, Record& record) {
    static const Message complaint = Message::tr("%1: %2 must be an object, not %3");
    place.expect(from.is_object(), complaint, from);
    const json::object& members = from.get_object();
    for_each_member<Record>([&](auto member) {
        static const bool required =
            required_members<Record>.find(' ' + std::string(member.name) + ' ') != std::string_view::npos;
        const json::value* given = members.if_contains(member.name);
        if (given != nullptr && !given->is_null()) {
            read(*given, place.member(member.name), record.*member.pointer);
        } else if (required) {
            throw Error(place.member(member.name).in(Message::tr("%1: %2 is missing")));
        }
    });
    if constexpr (KeepsUnknownFields<Record>) {
        for (const json::key_value_pair& given : members) {
            bool known = false;
            for_each_member<Record>([&](auto member) { known = known || given.key() == member.name; });
            if (!known) {
                record.unknown.emplace(given.key(), json_line(given.value()));
            }
        }
    }
}

template <typename T>
void read(const json::value& from, const Place& place, T& value) {
    if constexpr (std::is_enum_v<T>) {
        read_enum(from, place, value);
    } else if constexpr (Instance<T, Quantity>) {
        read(from, place, value.value);
    } else if constexpr (Instance<T, std::optional>) {
        read(from, place, value.emplace());
    } else if constexpr (Instance<T, std::vector>) {
        static const Message complaint = Message::tr("%1: %2 must be a list, not %3");
        place.expect(from.is_array(), complaint, from);
        for (const json::value& element : from.get_array()) {
            const Place element_place = place.element(value.size());
            read(element, element_place, value.emplace_back());
        }
    } else {
        read_record(from, place, value);
    }
}

}  // namespace warpscope::record_json
