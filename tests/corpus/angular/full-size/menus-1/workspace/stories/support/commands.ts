export interface Command {
  label: string;
  keys?: string;
  unavailable?: boolean;
}

export const EDIT_COMMANDS: Command[] = [
  { label: 'Undo', keys: 'mod+z' },
  { label: 'Redo', keys: 'mod+shift+z', unavailable: true },
  { label: 'Cut', keys: 'mod+x' },
  { label: 'Copy', keys: 'mod+c' },
  { label: 'Paste', keys: 'mod+v' },
  { label: 'Select all', keys: 'mod+a' },
];

export const SHARE_TARGETS = ['Email', 'Link', 'Print'];

export const LANGUAGES = [
  { code: 'cs', name: 'Čeština' },
  { code: 'da', name: 'Dansk' },
  { code: 'de', name: 'Deutsch' },
  { code: 'en-GB', name: 'English UK' },
  { code: 'en-US', name: 'English US' },
  { code: 'es', name: 'Español' },
  { code: 'fr', name: 'Français', unavailable: true },
  { code: 'fy', name: 'Frysk' },
  { code: 'sl', name: 'Slovenščina' },
  { code: 'fi', name: 'Suomi' },
  { code: 'sv', name: 'Svenska' },
];
