pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Noughts

// The profiles that phones have made here, for the host to export or remove.
Sheet {
    id: sheet

    readonly property var everyone: App.visitors?.visitors ?? []
    readonly property var notice: App.notice
    readonly property int pageSize: 20
    property int shown: pageSize
    property var chosen: [] // whom the open question or file dialog is about

    function exportVisitors(visitors: var, fileName: string): void {
        chosen = visitors;
        fileDialog.selectedFile = `${fileDialog.currentFolder}/${fileName}`;
        fileDialog.open();
    }

    function askToRemove(visitors: var): void {
        chosen = visitors;
        question.open();
    }

    function sendForChosen(type: string, fields: var): void {
        App.send(type, Object.assign({numbers: chosen.map(visitor => visitor.number)}, fields));
    }

    function gamesOf(visitors: var): string {
        const games = visitors.reduce((sum, visitor) => sum + visitor.games, 0);
        return games === 1 ? "1 game" : `${games} games`;
    }

    title: "Visitors"
    widest: 560
    action: "Done"
    onAccepted: close()
    // The sheet may cover the place where notices appear.
    onNoticeChanged: if (notice) note = notice.text
    onAboutToShow: {
        note = "";
        shown = pageSize;
        App.send("ListVisitors");
    }

    Paragraph {
        text: sheet.everyone.length ? "" : "No phone has a profile of its own here."
    }
    ButtonRow {
        visible: sheet.everyone.length > 1

        AppButton {
            text: "Export all"
            glyph: "share"
            onClicked: sheet.exportVisitors(sheet.everyone, App.visitors.file_name)
        }
        AppButton {
            text: "Remove all"
            glyph: "bin"
            onClicked: sheet.askToRemove(sheet.everyone)
        }
    }
    Repeater {
        model: sheet.everyone.slice(0, sheet.shown)

        ColumnCard {
            id: card

            required property var modelData
            readonly property string who: `${modelData.name}, number ${modelData.number}`

            RowLayout {
                spacing: Theme.gap

                Picture {
                    name: card.modelData.picture
                }
                ColumnLayout {
                    spacing: 2

                    Paragraph {
                        text: card.modelData.name
                        strong: true
                    }
                    Paragraph {
                        text: [`Number ${card.modelData.number} · ${sheet.gamesOf([card.modelData])}`, card.modelData.last_used && `Used ${card.modelData.last_used}`, card.modelData.deleted && "Deleted by its player"].filter(Boolean).join("\n")
                        size: Theme.small
                        quiet: true
                    }
                }
                AppButton {
                    text: "Export"
                    glyph: "share"
                    iconOnly: true
                    Accessible.name: `Export ${card.who}`
                    onClicked: sheet.exportVisitors([card.modelData], card.modelData.file_name)
                }
                AppButton {
                    text: "Remove"
                    glyph: "bin"
                    iconOnly: true
                    Accessible.name: `Remove ${card.who}`
                    onClicked: sheet.askToRemove([card.modelData])
                }
            }
        }
    }
    AppButton {
        Layout.alignment: Qt.AlignHCenter
        visible: sheet.everyone.length > sheet.shown
        text: "Show more"
        onClicked: sheet.shown += sheet.pageSize
    }
    Item {
        visible: false

        Sheet {
            id: question
            title: sheet.chosen.length === 1 ? `Remove ${sheet.chosen[0].name}?` : `Remove ${sheet.chosen.length} visitors?`

            Paragraph {
                text: `They have ${sheet.gamesOf(sheet.chosen)}. Removal erases their games and progress, and cannot be undone. Export them first if you want a copy.`
            }
            // It is not the sheet's action, so that one Enter too many removes nobody.
            AppButton {
                Layout.alignment: Qt.AlignRight
                text: "Remove for good"
                kind: "main"
                onClicked: {
                    sheet.sendForChosen("RemoveVisitors", {});
                    question.close();
                }
            }
        }
        FileDialog {
            id: fileDialog
            title: "Export visitors"
            fileMode: FileDialog.SaveFile
            defaultSuffix: "zip"
            nameFilters: ["Zip files (*.zip)"]
            onAccepted: sheet.sendForChosen("ExportVisitors", {path: App.bridge.path_of(selectedFile), overwrite: true})
        }
    }
}
