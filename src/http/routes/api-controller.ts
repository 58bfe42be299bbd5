import { Controller, type IocContainer, type ServiceIdentifier } from '@tsoa/runtime';
import type { Request, Response } from 'express';
import type { Command, Update, VersionGuard } from '../../app/games/command';
import type { Game } from '../../app/games/game';
import { requirePlayer, type Caller, type Player } from '../../app/players/player';
import type { Requester } from '../../app/requester';
import { UPDATE_RECEIPT, type ReceiptFormat } from '../../app/retries/receipts';
import type { Recorder } from '../../app/retries/recorder';
import type { UptimeReader } from '../../app/scheduling/uptime';
import type { Services } from '../../app/services';
import type { JsonText } from '../../util/json';
import { matchingVersions } from '../game-tags';
import { callerOf } from '../middleware/authentication';
import { endCompressed } from '../middleware/compression';
import { addressOf } from '../middleware/rate-limits';
import { isRead } from '../operations';
import { presentGame, presentUpdate } from '../presenters';
import { publicPath } from '../public-path';
import { keyedRequestOf } from '../request-keys';
import type * as api from '../schemas/game';
import type { ActionRequest } from '../schemas/requests';

export function servicesOf(request: Request): Services {
  return request.app.locals.services as Services;
}

/** A controller lives for one request. */
export abstract class ApiController extends Controller {
  /** The moment at which a request with a key shows its clocks, each time that it is answered. */
  private answeredAt?: UptimeReader;

  constructor(protected readonly request: Request) {
    super();
  }

  protected get response(): Response {
    return this.request.res as Response;
  }

  protected get services(): Services {
    return servicesOf(this.request);
  }

  protected get caller(): Caller {
    return callerOf(this.request);
  }

  protected get player(): Player {
    return requirePlayer(this.caller);
  }

  /** Its signal aborts if the caller hangs up before the answer is sent. */
  protected get requester(): Requester {
    const controller = new AbortController();
    const { response } = this;
    if (response.closed) controller.abort();
    response.once('close', () => {
      if (!response.writableEnded) controller.abort();
    });
    return { address: addressOf(this.request), playerId: this.caller?.id, signal: controller.signal };
  }

  protected versionGuard(gameId: string, body?: ActionRequest): VersionGuard {
    return { expectedVersion: body?.expectedVersion, matchingVersions: matchingVersions(this.request, gameId) };
  }

  protected command<Result = Update>(gameId: string, body?: ActionRequest, record?: Recorder<Result>): Command<Result> {
    return { gameId, player: this.player, record, ...this.versionGuard(gameId, body) };
  }

  /** Runs a change once for each `Idempotency-Key`. `work` must call `record` in the change's transaction. */
  protected async once<Result, Receipt>(
    format: ReceiptFormat<Result, Receipt>,
    work: (record?: Recorder<Result>) => Promise<Result>,
  ): Promise<Result> {
    const keyed = keyedRequestOf(this.request);
    if (!keyed) return work();
    const { result, uptime } = await this.services.retries.once(keyed, format, work);
    this.answeredAt = uptime;
    return result;
  }

  /** Runs a command on a game, once for each `Idempotency-Key`, and shows what it changed. */
  protected async act(
    gameId: string,
    body: ActionRequest | undefined,
    work: (command: Command) => Promise<Update>,
    format = UPDATE_RECEIPT,
  ): Promise<api.Update> {
    return this.showUpdate(await this.once(format, (record) => work(this.command(gameId, body, record))));
  }

  protected showGame(game: Game, caller: Caller, turn?: number): api.Game {
    return presentGame(game, caller, this.answeredAt ?? this.services.uptime, turn);
  }

  protected showUpdate(update: Update): api.Update {
    return presentUpdate(update, this.caller, this.answeredAt ?? this.services.uptime);
  }

  protected setLocation(gameId: string): void {
    this.setHeader('Location', publicPath(this.request, `/v1/games/${gameId}`));
  }

  /** tsoa would send a string as JSON, so text is sent from here. The return value only types the contract. */
  protected sendText(type: string, text: string | Buffer, fileName?: string): string {
    if (fileName) this.response.set('Content-Disposition', `attachment; filename="${fileName}"`);
    this.response.type(type).send(text);
    return '';
  }

  /** Sends JSON that is text already. Nothing is returned but its type, which the contract is checked against. */
  protected async sendJsonText<Value>(text: Promise<JsonText<Value>>): Promise<Value> {
    const json = await text;
    if (isRead(this.request)) this.sendText('json', json);
    else endCompressed(this.response.type('json'), json);
    return undefined as Value;
  }
}

/** How tsoa's routes make a controller. */
export function iocContainer(request: Request): IocContainer {
  return { get: <T>(controller: ServiceIdentifier<T>): T => new (controller as new (request: Request) => T)(request) };
}
