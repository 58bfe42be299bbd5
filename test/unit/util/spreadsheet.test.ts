import { asSpreadsheetText, writeCsv } from '../../../src/util/spreadsheet';

const FORMULAS = ['=1+1', '+34', '-', '@home', ' =A1', '＝1', '"=1"', '#N/A', "'t Hooft"];
const VALUES = [
  '007',
  '1/2',
  '1e5',
  '50%',
  '$5',
  '(5)',
  '.5',
  '12:30',
  '3 PM',
  '١٢',
  'R 5',
  'kr 5',
  '2030-01-02T10:00',
];
const IN_WORDS = ['TRUE', 'false', 'Verdadero', 'May 5', 'Sept 9', 'Mon Jan 5', '5 de mayo', '1. März', 'Mrz 5'];

test.each([...FORMULAS, ...VALUES, ...IN_WORDS])('%s gets an apostrophe', (name) => {
  expect(asSpreadsheetText(name)).toBe(`'${name}`);
});

test.each(['Begoña', 'May', 'Mark 2', 'p0', 'A1', 'Team 7', '3rd form', 'Jean-Luc', "O'Neil", 'Trueman', '李雷', '🙂'])(
  '%s stays as it is',
  (name) => expect(asSpreadsheetText(name)).toBe(name),
);

test('no formula begins after a semicolon', () => {
  expect(asSpreadsheetText('a;=1+1; -2;b')).toBe("a;'=1+1;' -2;b");
});

test('numbers stay bare, and text that holds a separator is quoted', () => {
  expect(writeCsv([[-64, 1.5, '-64', 'Lee, "Al"', 'a;b']])).toBe('\ufeff-64,1.5,\'-64,"Lee, ""Al""","a;b"\r\n');
});
