import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SignInRequest } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { useMutation } from '../requests';
import { ErrorMessage, Form } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import { holdsGuestData, signIn } from './switch-player';

interface SignInFormProps {
  readonly credentials: SignInRequest;
  readonly verb: string;
  readonly isPrimary?: boolean;
  /** The fields. */
  readonly children?: ComponentChildren;
}

const WRONG_PASSWORD = 'That handle and password do not match an account.';
const WRONG_CODE = 'That code is wrong, used or too old. Ask for a new one.';

/** Any way of signing in. It asks first if a guest's games would be lost. */
export function SignInForm({ credentials, verb, isPrimary, children }: SignInFormProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, error, run } = useMutation();
  const proceed = (): Promise<void> =>
    signIn(credentials).catch((cause: unknown) => {
      if (!isRefusal(cause, 'bad-credentials')) throw cause;
      throw new Error(credentials.code === undefined ? WRONG_PASSWORD : WRONG_CODE);
    });
  const submit = async (): Promise<void> => ((await holdsGuestData()) ? setAsking(true) : proceed());
  return (
    <>
      <Form class="stack" onSubmit={() => run(submit)}>
        {children}
        <ErrorMessage text={error} />
        <button class={isPrimary ? 'primary' : undefined} aria-disabled={isBusy}>
          {verb}
        </button>
      </Form>
      {isAsking && (
        <Confirm
          title="Leave your guest games behind?"
          verb="Sign in anyway"
          onConfirm={() => run(proceed)}
          onClose={() => setAsking(false)}
        >
          You have played here as a guest. If you sign in, this browser loses those games, and any cards or tournaments,
          for good. To keep them, make a new account instead.
        </Confirm>
      )}
    </>
  );
}
