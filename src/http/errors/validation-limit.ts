import { ValidationService, type FieldErrors } from '@tsoa/runtime';
import { MAX_FIELD_ERRORS } from '../../util/options';

type Validate = ValidationService['ValidateParam'];

const validate = Reflect.get(ValidationService.prototype, 'ValidateParam');
const full = new WeakSet<FieldErrors>();

function validateUnlessFull(this: ValidationService, ...parameters: Parameters<Validate>): unknown {
  const [, , , errors] = parameters;
  if (!full.has(errors) && Object.keys(errors).length < MAX_FIELD_ERRORS) return validate.apply(this, parameters);
  full.add(errors);
  return undefined;
}

/**
 * tsoa counts its errors again at every value, so a body of thousands of wrong values would hold the main thread for
 * minutes. It has no setting to stop early, so this makes it stop at as many as are ever shown.
 */
export function limitValidationErrors(): void {
  Object.assign(ValidationService.prototype, { ValidateParam: validateUnlessFull });
}
