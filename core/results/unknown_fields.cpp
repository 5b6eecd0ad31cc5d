#include "core/results/unknown_fields.hpp"

#include <set>
#include <typeindex>

namespace warpscope {
namespace {

class UnknownFieldSearch {
public:
    explicit UnknownFieldSearch(const ResultSet& set) { visit("", set); }
    [[nodiscard]] const UnknownFields& found() const { return found_; }

private:
    template <typename Record>
    void visit(const std::string& place, const Record& record) {
        for (const auto& [key, json] : record.unknown) {
            if (seen_.emplace(typeid(Record), key).second) {
                found_.emplace(place + key, json);
            }
        }
        descend(place, record);
    }

    template <typename Record>
    void visit(const std::string& list, const std::vector<Record>& records) {
        for (std::size_t index = 0; index < records.size(); ++index) {
            visit(list + '[' + std::to_string(index) + "].", records[index]);
        }
    }

    static void descend(const std::string& /*place*/, const auto& /*leaf*/) {}
    void descend(const std::string& place, const ResultSet& set) {
        visit(place + "device.", set.device);
        visit(place + "results", set.results);
        visit(place + "experiments", set.experiments);
    }
    void descend(const std::string& place, const ProbeResult& result) {
        visit(place + "count_check.", result.count_check);
        visit(place + "scaling_check.", result.scaling_check);
        visit(place + "output_check.", result.output_check);
        visit(place + "points", result.points);
        if (result.code) {
            visit(place + "code.", *result.code);
        }
    }
    void descend(const std::string& place, const ExperimentResult& experiment) {
        visit(place + "results", experiment.results);
        visit(place + "mixes", experiment.mixes);
        visit(place + "samples", experiment.samples);
    }
    void descend(const std::string& place, const MixPoint& mix) {
        visit(place + "count_check.", mix.count_check);
    }

    std::set<std::pair<std::type_index, std::string>> seen_;
    UnknownFields found_;
};

}  // namespace

UnknownFields unknown_fields_of(const ResultSet& set) {
    return UnknownFieldSearch(set).found();
}

}  // namespace warpscope
