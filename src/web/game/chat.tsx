import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMutation } from '../requests';
import { Form, ErrorMessage, TextField } from '../ui/controls';
import { Scroller } from '../ui/scroller';
import type { GameProps } from './use-live-game';

export function ChatPanel({ live, state: { chat } }: GameProps): JSX.Element {
  const [text, setText] = useState('');
  const { error, run } = useMutation();
  const send = (): void => {
    if (text.trim() === '') return;
    run(async () => {
      await live.client.say(live.id, { text });
      // What has been typed since is the start of the next message.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    });
  };
  return (
    <div class="chat stack">
      <Scroller label="Messages">
        {chat.length === 0 && <p class="note">Nothing has been said yet.</p>}
        {chat.map(({ id, name, text: said }) => (
          <p key={id}>
            <b>
              <bdi>{name}</bdi>
            </b>{' '}
            <bdi>{said}</bdi>
          </p>
        ))}
      </Scroller>
      <Form class="line" onSubmit={send}>
        <TextField label="Message" value={text} onChange={setText} />
        <button>Send</button>
      </Form>
      <ErrorMessage text={error} />
    </div>
  );
}
