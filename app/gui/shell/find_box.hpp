// Finds an instruction or a GPU by what people call it.
#pragma once

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

#include "app/gui/model/workspace.hpp"

namespace warpscope::gui {

/// A GPU that is picked becomes the workspace's current one.
class FindBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FindBox(Workspace& workspace);

signals:
    void probe_found(const warpscope::ProbeRef& probe);

private:
    void list_matches(const QString& typed);
    void take_match(int row);

    Workspace* workspace_;
    QStringListModel* texts_;
    QCompleter* completer_;
    std::vector<std::variant<const Source*, ProbeRef>> matches_;
};

}  // namespace warpscope::gui
