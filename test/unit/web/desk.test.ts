import { namesInList } from '../../../src/web/tournaments/desk/class-list';
import { doubtAbout, parseScores } from '../../../src/web/tournaments/desk/scores';

test.each([
  ['\ufeffNorth\r\n\r\n  South \r\n', ['North', 'South']],
  ['1. North\n2) South\n• East\n- West', ['North', 'South', 'East', 'West']],
  ['7\tNorth\tEast\t\n\t\t', ['North East']],
  ['"East, North"\n"The ""Q"""\n"A" and "B"', ['East, North', 'The "Q"', '"A" and "B"']],
  ['007\n2 Letters\n-ING', ['007', '2 Letters', '-ING']],
])('the class list %j', (text, names) => {
  expect(namesInList(text)).toEqual(names);
});

test.each([
  [
    [' 412', '−10'],
    [412, -10],
  ],
  [
    ['４１２', '0'],
    [412, 0],
  ],
  [['412', ''], undefined],
  [['41.2', '1e2'], undefined],
])('the scores %j', (typed, scores) => {
  expect(parseScores(typed)).toEqual(scores);
});

test.each([
  [[100, 700], undefined],
  [[412, 38], '38 is very low.'],
  [[812, 388], '812 is very high.'],
  [[388, 388], 'That is a tie.'],
])('the doubt about %j', (scores, doubt) => {
  expect(doubtAbout(scores)).toBe(doubt);
});
