#pragma once

#include "ui/features/library/Library.h"
#include "ui/shell/ListPage.h"

namespace sightline {

/// The tab of a file's games.
class CollectionPage : public ListPage {
    Q_OBJECT

public:
    CollectionPage(Library& library, std::shared_ptr<OpenCollection> collection, QWidget* parent);
    ~CollectionPage() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::shared_ptr<OpenCollection> collection_;
    QWidget* browser_;
};

} // namespace sightline
