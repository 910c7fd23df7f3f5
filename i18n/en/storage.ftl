### Saving, backups, deleting and undoing.

# $cause is a whole sentence.
storage-not-saving = Your work is not being saved. { $cause } Save a backup before you close Cagewise.
error-quota = The space for Cagewise on this device is full.

font-load-failed = A font could not be loaded, so some letters may show as boxes. Check the connection.

backup-heading = Backup
backup-save = Save a backup
backup-restore = Restore a backup…
backup-help = A backup is one file with every class, player, game, lesson and setting. It has children's names, so keep it somewhere safe. Restoring adds what is missing, and keeps your newer work.
backup-file-name = Cagewise backup { $date }
backup-restored = The backup has been restored.

# $name is a name, or the start of a note.
undo-deleted = Deleted: { $name }
undo-replaced = Changed. It said: { $text }

profile-delete-question = Delete the progress and the games of { $name }? You can undo this until you close Cagewise.
profile-deleted-elsewhere = This player was deleted in another window. You are now playing as the guest.
profile-name-taken = Someone called { $name } plays here already. Is that you?
profile-same-child = Yes, that is me
profile-other-child = No, add me as { $name }

class-choose-child = Choose a child

## Only in the single HTML file.

class-storage-question = This class is not saved yet. If you keep it on this computer, other web pages that are opened from files here can read its names.
class-kept-as-file = This class is kept as a file, and not on this computer. Next time, open the file under Class.
class-store-here = Keep it on this computer
class-keep-as-file = Keep it as a file

## The web page, before the program has loaded. Keep it on one line, with no braces.

web-load-failed = Cagewise could not be loaded. Check the connection, then reload this page.
