import { Body, Delete, Extension, Get, Middlewares, Path, Post, Query } from '@tsoa/runtime';
import { Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { CATALOG_PAGE_OPTIONS, pageOf, pageRequest } from '../../app/paging';
import { CODE_RECEIPT } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import { addressOf } from '../middleware/rate-limits';
import { presentDevice, presentSignIn } from '../people-presenters';
import type { Integer } from '../schemas/common';
import type { DevicePage, LinkCode, SignedIn, SignInRequest } from '../schemas/people';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Devices')
export class DevicesController extends ApiController {
  /**
   * Gives this device a token of its own. After a few wrong tries, an address has to wait before the next.
   * @summary Sign in
   */
  @Post('tokens')
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The player, and a new token.')
  @Extension('x-ignores-key', true)
  @Extension('x-errors', ['bad-credentials'])
  @Extension('x-example', { handle: 'example', password: 'an example password' })
  async signIn(@Body() body: SignInRequest): Promise<SignedIn> {
    return presentSignIn(await this.services.devices.signIn(body, addressOf(this.request)));
  }

  /**
   * A code with which another device can sign in as you, once, within ten minutes. Guests may have one too.
   * @summary Make a link code
   */
  @Post('players/me/link-codes')
  @Security('bearer')
  @SuccessResponse(201, 'The code.')
  async createLinkCode(): Promise<LinkCode> {
    const { devices } = this.services;
    const { code, expiresAt } = await this.once(CODE_RECEIPT, (record) => devices.createLinkCode(this.player, record));
    return { code, expiresAt: new Date(expiresAt).toISOString() };
  }

  /**
   * The one that was used last comes first.
   * @summary List your devices
   */
  @Get('tokens')
  @Security('bearer')
  async listDevices(@Query() limit?: Integer, @Query() cursor?: string): Promise<DevicePage> {
    const devices = await this.services.devices.list(this.player);
    return pageOf(devices.map(presentDevice), pageRequest({ limit, cursor }, CATALOG_PAGE_OPTIONS));
  }

  /**
   * Revokes the token and its link codes, and closes its streams. A guest who revokes their only token loses their games.
   * @summary Sign a device out
   * @param tokenId A device's `id`, or `current`.
   * @example tokenId "current"
   */
  @Delete('tokens/{tokenId}')
  @Security('bearer')
  @SuccessResponse(204, 'The token is revoked.')
  async revokeDevice(@Path() tokenId: string): Promise<void> {
    await this.services.devices.revoke(this.player, tokenId);
  }
}
