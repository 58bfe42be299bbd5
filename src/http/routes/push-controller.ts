import { Body, Delete, Extension, Get, Middlewares, Put, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { jsonBody } from '../body/body';
import type { PushKey, PushSubscriptionRequest } from '../schemas/push';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Notifications')
export class PushController extends ApiController {
  /**
   * The key that a browser subscribes with. It stays the same for as long as the database does. A server that has push
   * turned off answers 404.
   * @summary Read the key for Web Push
   */
  @Get('push-key')
  @Extension('x-errors', ['not-found'])
  async getPushKey(): Promise<PushKey> {
    return { publicKey: await this.services.push.publicKey() };
  }

  /**
   * Has the server tell this browser of your moves, invitations, deadlines and results at tables. Each message is JSON:
   * `{ type, gameId, title, body }`. A token has one subscription, which ends when the token is revoked, or when another token
   * subscribes with the same endpoint. The example's endpoint is accepted, but not stored.
   * @summary Get push messages on this device
   */
  @Put('players/me/push-subscription')
  @Security('bearer')
  @Middlewares(jsonBody)
  @SuccessResponse(204, 'The device is subscribed.')
  @Extension('x-errors', ['not-found'])
  @Extension('x-example', {
    endpoint: 'https://push.invalid/example',
    keys: {
      p256dh: 'BKbV9cas9T6emSrcUo3-a2liK3Xbtmj9Ilau2kyp6ibEfX8noqkUfeFLGMvu0h1QbCCWl2mAEQrllJB7-EyaMFg',
      auth: 'AsUcVCLcgTP8DiOpXNIBUQ',
    },
  })
  async subscribeToPush(@Body() body: PushSubscriptionRequest): Promise<void> {
    await this.services.push.subscribe(this.player, body);
  }

  /**
   * Ends this token's subscription, if it has one. Your other devices keep theirs.
   * @summary Stop push messages on this device
   */
  @Delete('players/me/push-subscription')
  @Security('bearer')
  @SuccessResponse(204, 'The device is not subscribed.')
  async unsubscribeFromPush(): Promise<void> {
    await this.services.push.unsubscribe(this.player);
  }
}
