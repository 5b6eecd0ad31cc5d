#include "app/gui/pages/explore/sweep_options.hpp"

#include <QFormLayout>
#include <QStringLiteral>

#include "app/gui/pages/explore/disclosure.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

SweepOptions::SweepOptions()
    : disclose_(new Disclosure("sweep_options", tr("Warps, chains and operands"))),
      fields_(new QWidget),

      operands_(new Picker("operands", tr("Operands"))),
      error_(make_label("error")) {
    error_->setObjectName("sweep_error");
    error_->setWordWrap(true);
    error_->hide();
    operands_->show_entries({{"random", tr("Random"), tr("draws the power of real work")},
                             {"zeros", tr("Zeros"), tr("draws less, so the clock may be higher")}},
                            "random");

    auto* form = new QFormLayout(fields_);
    form->setContentsMargins({});
    form->setVerticalSpacing(5);
    for (const SweepAxis& axis : sweep_axes()) {
        QLineEdit* field = axes_.emplace_back(new QLineEdit);
        field->setObjectName(qt(axis.key));
        field->setAccessibleName(translated(axis.title));
        field->setMaxLength(200);
        form->addRow(make_label("label", translated(axis.title)), field);
        connect(field, &QLineEdit::editingFinished, this, &SweepOptions::changed);
    }
    form->addRow(make_label("label", tr("Operands")), operands_);
    setLayout(make_column({disclose_, fields_, error_}));

    fields_->hide();
    connect(disclose_, &QPushButton::toggled, fields_, &QWidget::setVisible);
    connect(operands_, &Picker::picked, this, &SweepOptions::changed);
}

void SweepOptions::show_defaults(const Probe& probe) {
    for (auto field = axes_.begin(); const SweepAxis& axis : sweep_axes()) {
        (*field++)->setPlaceholderText(counts_text((probe.*axis.range).defaults));
    }
    error_->hide();
}

std::optional<SweepPlan> SweepOptions::plan(const Probe& probe) {
    SweepPlan plan = headline_sweep(probe);
    try {
        for (auto field = axes_.begin(); const SweepAxis& axis : sweep_axes()) {
            plan.*axis.values = parse_counts((*field++)->text(), plan.*axis.values);
        }
        plan.operands = operands_->key() == "zeros" ? OperandData::zeros : OperandData::random;
        validate(plan);
    } catch (const Error& error) {
        error_->setText(translated(error.message()));
        error_->show();
        disclose_->setChecked(true);
        emit refused();
        return std::nullopt;
    }
    error_->hide();
    return plan;
}

}  // namespace warpscope::gui
