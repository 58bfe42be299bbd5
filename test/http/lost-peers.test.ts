import { lostPeersIn } from '../../src/http/sse/lost-peers';

test("a connection is lost once its resends or probes have gone unanswered, as Linux's table shows them", () => {
  const row = (peer: string, state: string, timer: string, resends: string, probes = 0) =>
    `  12: 0100000A:0BB8 ${peer} ${state} 00000014:00000000 ${timer}:000001F4 ${resends}  1000        ${probes} 4321 2 0 20 4 30 1 7`;
  const table = [
    '  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode',
    row('0200000A:C001', '01', '01', '00000005'),
    row('0200000A:C002', '01', '01', '00000002'),
    row('0200000A:C003', '01', '04', '00000000'),
    row('0200000A:C004', '04', '01', '00000009'),
    row('B80D0120000000000000000001000000:C005', '01', '01', '0000000A'),
    row('0000000000000000FFFF00000200000A:C006', '01', '04', '00000000', 6),
  ];
  expect(lostPeersIn(table.join('\n'))).toEqual([
    { localPort: 3000, remoteAddress: '10.0.0.2', remotePort: 0xc001 },
    { localPort: 3000, remoteAddress: '2001:db8::1', remotePort: 0xc005 },
    { localPort: 3000, remoteAddress: '::ffff:10.0.0.2', remotePort: 0xc006 },
  ]);
});
