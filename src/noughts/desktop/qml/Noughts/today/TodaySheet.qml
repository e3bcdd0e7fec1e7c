import QtQuick.Layouts
import Noughts

Sheet {
    id: sheet

    title: "Today"

    TodayList {
        Layout.fillWidth: true
        spacing: Theme.gap
        tileHeight: Theme.px(76)
        onOpened: sheet.close()
    }
}
