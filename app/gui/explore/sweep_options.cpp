#include "app/gui/explore/sweep_options.hpp"

#include <set>

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/picker.hpp"

namespace warpscope::gui {

std::vector<int> typed_counts(const QLineEdit& field, const std::vector<int>& if_blank) {
    static const QRegularExpression separators(QStringLiteral("[,;，、\\s]+"));
    std::set<int> counts;
    for (const QString& word : field.text().split(separators, Qt::SkipEmptyParts)) {
        bool is_number = false;
        counts.insert(word.toInt(&is_number));
        if (!is_number) {
            throw Error(Message::tr("\"%1\" is not a whole number. Type a list such as 1, 2, 4.")
                            .arg(word.toStdString()));
        }
    }
    return counts.empty() ? if_blank : std::vector(counts.begin(), counts.end());
}

QString listed_counts(const std::vector<int>& counts) {
    QStringList words;
    for (const int count : counts) {
        words << QString::number(count);
    }
    return words.join(", ");
}

SweepOptions::SweepOptions()
    : disclose_(make_button("sweep_options", {}, "quiet")),
      fields_(new QWidget),
      warps_(new QLineEdit),
      chains_(new QLineEdit),
      operands_(new Picker("operands", tr("Operand data"))),
      error_(make_label("error")) {
    warps_->setObjectName("warps");
    warps_->setAccessibleName(tr("Warps per SM"));
    chains_->setObjectName("chains");
    chains_->setAccessibleName(tr("Independent chains per warp"));
    error_->setObjectName("sweep_error");
    error_->setWordWrap(true);
    error_->hide();
    operands_->show_entries({{"random", tr("Random"), tr("draws the power of real work")},
                             {"zeros", tr("Zeros"), tr("draws less, so the clock may be higher")}},
                            "random");

    auto* form = new QFormLayout(fields_);
    form->setContentsMargins({});
    form->setVerticalSpacing(5);
    form->addRow(make_label("label", tr("Warps")), warps_);
    form->addRow(make_label("label", tr("Chains")), chains_);
    form->addRow(make_label("label", tr("Data")), operands_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(disclose_);
    column->addWidget(fields_);
    column->addWidget(error_);

    const auto show_fields = [this](bool open) {
        disclose_->setText((open ? QStringLiteral("▾  ") : QStringLiteral("▸  ")) +
                           tr("Warps, chains, operand data"));
        fields_->setVisible(open);
    };
    show_fields(false);
    disclose_->setCheckable(true);
    connect(disclose_, &QPushButton::toggled, this, show_fields);
    connect(operands_, &Picker::picked, this, &SweepOptions::changed);
    for (QLineEdit* field : {warps_, chains_}) {
        field->setMaxLength(200);
        connect(field, &QLineEdit::editingFinished, this, &SweepOptions::changed);
    }
}

void SweepOptions::show_defaults(const Probe& probe) {
    const SweepPlan usual = default_sweep(probe);
    warps_->setPlaceholderText(listed_counts(usual.warps));
    chains_->setPlaceholderText(listed_counts(usual.chains));
    error_->hide();
}

std::optional<SweepPlan> SweepOptions::plan(const Probe& probe) {
    SweepPlan plan = default_sweep(probe);
    try {
        plan.warps = typed_counts(*warps_, plan.warps);
        plan.chains = typed_counts(*chains_, plan.chains);
        plan.operands = operands_->key() == "zeros" ? OperandData::zeros : OperandData::random;
        validate(plan, probe);
    } catch (const Error& error) {
        error_->setText(translated(error.message()));
        error_->show();
        disclose_->setChecked(true);
        return std::nullopt;
    }
    error_->hide();
    return plan;
}

}  // namespace warpscope::gui
