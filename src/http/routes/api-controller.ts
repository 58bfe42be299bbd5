import { Controller, type IocContainer, type ServiceIdentifier } from '@tsoa/runtime';
import type { Request, Response } from 'express';
import type { Command, Update, VersionGuard } from '../../app/games/command';
import type { Game } from '../../app/games/game';
import { requirePlayer, type Caller, type Player } from '../../app/players/player';
import type { Services } from '../../app/services';
import type { JsonText } from '../../util/json';
import { matchingVersions } from '../game-tags';
import { callerOf } from '../middleware/authentication';
import { endCompressed } from '../middleware/compression';
import { isRead } from '../operations';
import { presentGame, presentUpdate } from '../presenters';
import { publicPath } from '../public-path';
import type * as api from '../schemas/game';
import type { ActionRequest } from '../schemas/requests';

export function servicesOf(request: Request): Services {
  return request.app.locals.services as Services;
}

/** A controller lives for one request. */
export abstract class ApiController extends Controller {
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

  /** Aborts if the caller hangs up before the answer is sent. */
  protected get abortSignal(): AbortSignal {
    const controller = new AbortController();
    const { response } = this;
    if (response.closed) controller.abort();
    response.once('close', () => {
      if (!response.writableEnded) controller.abort();
    });
    return controller.signal;
  }

  protected versionGuard(gameId: string, body?: ActionRequest): VersionGuard {
    return { expectedVersion: body?.expectedVersion, matchingVersions: matchingVersions(this.request, gameId) };
  }

  protected command(gameId: string, body?: ActionRequest): Command {
    return { gameId, player: this.player, ...this.versionGuard(gameId, body) };
  }

  protected showGame(game: Game, caller: Caller, turn?: number): api.Game {
    return presentGame(game, caller, this.services.uptime, turn);
  }

  protected showUpdate(update: Update): api.Update {
    return presentUpdate(update, this.caller, this.services.uptime);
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
